import type { Billing } from '@chalkpost/api-client';
import { Badge, Muted, Progress, Row, Section, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Headline } from '../headline';
import styles from './account.module.css';

export function Usage({ billing: { usage, plan } }: { billing: Billing }): ReactNode {
  return (
    <Section title="Usage">
      <div className={styles.usage}>
        <Bar label="People" used={usage.people} limit={plan.maxPeople} />
        <Bar label="Groups" used={usage.groups} limit={plan.maxGroups} />
        <Bar label="Assignments this month" used={usage.assignments} limit={plan.maxAssignmentsPerMonth} />
        <Bar label="Messages this month" used={usage.messages} limit={plan.maxMessagesPerMonth} />
      </div>
    </Section>
  );
}

function Bar({ label, used, limit }: { label: string; used: number; limit: number | null }) {
  return (
    <div role="group" aria-label={label}>
      <Stack gap={1}>
        <Muted>{label}</Muted>
        <Row>
          <Headline after={`/ ${limit?.toLocaleString('en') ?? '∞'}`}>{used.toLocaleString('en')}</Headline>
          {limit !== null && used >= limit && (
            <Badge tone="warning">{used > limit ? 'Over the limit' : 'Limit reached'}</Badge>
          )}
        </Row>
        <Progress label={`${label} used`} value={Math.min(used, limit ?? 0)} max={limit ?? 0} />
      </Stack>
    </div>
  );
}
