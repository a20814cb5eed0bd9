import { personAddress } from '@chalkpost/contract';
import { Avatar, EmptyState, List, ListRow, Muted, Paged, Section, TitleLink, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useMembers } from '../members/requests';

/** The list that an archived group keeps. Unlike the table of people, it has those who are archived too. */
export function FormerMembers({ groupId }: { groupId: string }): ReactNode {
  const times = useTimes();
  const members = useMembers(groupId, { limit: 50 });

  return (
    <Section title="Members" flush>
      <Paged
        query={members}
        failure="Failed to fetch group members"
        empty={<EmptyState title="No members yet" />}
      >
        {(items) => (
          <List>
            {items.map(({ personId, fullName, email, joinedAt }) => (
              <ListRow key={personId} mark={<Avatar name={fullName} />}>
                <span>
                  <TitleLink to={personAddress(personId)}>{fullName}</TitleLink>
                </span>
                <Muted>{email}</Muted>
                <Muted>Joined {times.date(joinedAt)}</Muted>
              </ListRow>
            ))}
          </List>
        )}
      </Paged>
    </Section>
  );
}
