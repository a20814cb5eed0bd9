import type { PricePlan } from '@chalkpost/api-client';
import { Badge, Card, Row } from '@chalkpost/ui';
import { Check } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import styles from './plans.module.css';
import { Price } from './price';

const featureNames: Record<PricePlan['features'][number], string> = {
  'basic-support': 'Basic support',
  'priority-support': 'Priority support',
  analytics: 'Advanced analytics',
  templates: 'Custom templates',
  sso: 'SSO integration',
  branding: 'Custom branding',
};

export function isPopular({ id }: PricePlan): boolean {
  return id === 'pro';
}

export function PlanCard({ plan, action }: { plan: PricePlan; action?: ReactNode }): ReactNode {
  const limits = {
    People: plan.maxPeople,
    Groups: plan.maxGroups,
    'Assignments / month': plan.maxAssignmentsPerMonth,
    'Messages / month': plan.maxMessagesPerMonth,
    // A price plan with no limit of its own still has the installation's.
    ...(plan.maxStorageGb !== null && { 'Storage (GB)': plan.maxStorageGb }),
    'Team members': plan.maxTeamMembers,
  };
  return (
    <Card>
      <article className={styles.plan} aria-label={plan.name}>
        <Row spread>
          <h3 className={styles.name}>{plan.name}</h3>
          {isPopular(plan) && <Badge tone="success">Popular</Badge>}
        </Row>
        <Price plan={plan} />
        <dl className={styles.limits}>
          {Object.entries(limits).map(([label, limit]) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{limit?.toLocaleString('en') ?? '∞'}</dd>
            </Fragment>
          ))}
        </dl>
        {plan.features.length > 0 && (
          <ul className={styles.features}>
            {plan.features.map((feature) => (
              <li key={feature}>
                <Check size={16} />
                {featureNames[feature]}
              </li>
            ))}
          </ul>
        )}
        {action && <div className={styles.action}>{action}</div>}
      </article>
    </Card>
  );
}
