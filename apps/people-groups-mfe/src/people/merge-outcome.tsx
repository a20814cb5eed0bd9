import type { Person } from '@chalkpost/api-client';
import { addressKey } from '@chalkpost/contract';
import { Muted, Strong } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './merge-outcome.module.css';

const labels = {
  fullName: 'Name',
  email: 'Email',
  guardianEmail: 'Guardian',
  externalId: 'Student ID',
} as const;

/** The details that the merged person will have, each with what it replaces. */
export function MergeOutcome({ duplicate, kept }: { duplicate: Person; kept: Person }): ReactNode {
  const fields = (Object.keys(labels) as (keyof typeof labels)[]).filter(
    (field) => kept[field] ?? duplicate[field],
  );
  return (
    <section aria-label="After the merge" aria-live="polite" className={styles.outcome}>
      <dl>
        {fields.map((field) => {
          const value = kept[field] ?? duplicate[field];
          return (
            <div key={field}>
              <dt>{labels[field]}</dt>
              <dd>
                <Strong>{value}</Strong>
                {duplicate[field] && duplicate[field] !== value && (
                  <Muted>in place of {duplicate[field]}</Muted>
                )}
              </dd>
            </div>
          );
        })}
      </dl>
      {addressKey(duplicate.email) !== addressKey(kept.email) && (
        <Muted>
          Links that went to {duplicate.email} stop working. Open homework that went only there is sent to{' '}
          {kept.email}.
        </Muted>
      )}
    </section>
  );
}
