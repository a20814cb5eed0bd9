import type { Billing } from '@chalkpost/api-client';
import { Badge, Card, Muted, Row, Stack } from '@chalkpost/ui';
import { Fragment, type ReactNode } from 'react';
import styles from './account.module.css';

export function PlanCard({ plan }: { plan: Billing['plans'][number] }): ReactNode {
  const limits = {
    People: plan.maxPeople,
    Groups: plan.maxGroups,
    'Assignments / month': plan.maxAssignmentsPerMonth,
    'Messages / month': plan.maxMessagesPerMonth,
    'Team members': plan.maxTeamMembers,
  };
  return (
    <Card>
      <Stack gap={3}>
        <Row spread>
          <h3 className={styles.planName}>{plan.name}</h3>
          {plan.name === 'Pro' && <Badge tone="success">Popular</Badge>}
        </Row>
        <p>
          <span className={styles.figure}>
            {plan.priceCents ? `$${Math.round(plan.priceCents / 100)}` : 'Free'}
          </span>{' '}
          {Boolean(plan.priceCents) && <Muted>a month</Muted>}
        </p>
        <dl className={styles.limits}>
          {Object.entries(limits).map(([label, limit]) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{limit?.toLocaleString('en') ?? '∞'}</dd>
            </Fragment>
          ))}
        </dl>
      </Stack>
    </Card>
  );
}
