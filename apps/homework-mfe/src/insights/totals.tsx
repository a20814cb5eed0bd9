import type { WorkFigures } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Card, Figure, Muted, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './insights.module.css';
import { completion, punctuality } from './measures';

export function Totals({ total }: { total: WorkFigures }): ReactNode {
  const cards = [
    {
      label: completion.label,
      figure: `${total.completion}%`,
      detail: `${completion.share(total)} handed in or marked done`,
    },
    {
      label: punctuality.label,
      figure: total.punctuality === null ? '-' : `${total.punctuality}%`,
      detail: total.punctuality === null ? punctuality.none : `${punctuality.share(total)} hand-ins on time`,
    },
    {
      label: 'Missing',
      figure: total.missing.toLocaleString('en'),
      detail: `of ${counted(total.owed, 'piece')} of work owed`,
    },
  ];
  return (
    <Stack gap={2}>
      <div className={styles.totals}>
        {cards.map(({ label, figure, detail }) => (
          <Card key={label}>
            <div className={styles.total} role="group" aria-label={label}>
              <Muted>{label}</Muted>
              <Figure large>{figure}</Figure>
              <Muted>{detail}</Muted>
            </div>
          </Card>
        ))}
      </div>
      <Muted>
        Work is owed once its due time has passed, after any extension or redo. Canceled work, mail that never
        arrived and homework with nothing to hand in are left out. What you mark done is complete, but neither
        on time nor late. Work that was handed in still counts after its student has left.
      </Muted>
    </Stack>
  );
}
