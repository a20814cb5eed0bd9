import type { PagedQuery, SlippingPerson } from '@chalkpost/api-client';
import { personAddress } from '@chalkpost/contract';
import { Avatar, EmptyState, List, ListRow, Muted, Paged, Section } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './insights.module.css';

export function Slipping({ query }: { query: PagedQuery<SlippingPerson> }): ReactNode {
  return (
    <Section title="Who Is Slipping" flush>
      <Paged
        query={query}
        failure="Failed to fetch who is slipping"
        empty={<EmptyState title="Nobody is slipping" />}
      >
        {(people) => (
          <List>
            {people.map(({ personId, fullName, reason }) => (
              <ListRow key={personId} mark={<Avatar name={fullName} />}>
                <span>
                  <Link className={styles.name} to={personAddress(personId)}>
                    {fullName}
                  </Link>
                </span>
                <Muted>{reason}</Muted>
              </ListRow>
            ))}
          </List>
        )}
      </Paged>
      <p className={styles.footnote}>
        <Muted>
          Someone is slipping if their last 3 pieces of work are missing, or if the share that is late or
          missing is at least 40 percentage points higher in their last 4 than in the 3 or more before, within
          this period. Their newest must have been due in its last 28 days. Archived people and groups are
          left out.
        </Muted>
      </p>
    </Section>
  );
}
