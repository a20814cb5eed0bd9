import type { WeekInsight } from '@chalkpost/api-client';
import { zoneName } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Muted, Section, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { FiguresTable } from './figures-table';
import styles from './insights.module.css';
import { WeekChart } from './week-chart';
import { weekName } from './week-name';

export function ByWeek({ weeks }: { weeks: WeekInsight[] }): ReactNode {
  const { timeZone } = useShell().session;
  const rows = weeks.map((week) => ({ key: week.monday, name: weekName(week.monday), figures: week }));
  return (
    <Section title="By Week" flush>
      <div className={styles.inset}>
        <Stack gap={2}>
          <WeekChart weeks={weeks} />
          <Muted>
            Work counts in the week in which it was due, Monday to Sunday ({zoneName(timeZone)}). A gap is a
            week with nothing to count.
          </Muted>
        </Stack>
      </div>
      <details className={styles.asTable}>
        <summary>Show as a table</summary>
        <FiguresTable label="By week" heading="Week of" rows={rows} />
      </details>
    </Section>
  );
}
