import { personAddress } from '@chalkpost/contract';
import {
  Avatar,
  Button,
  EmptyState,
  List,
  ListRow,
  Muted,
  Paged,
  Section,
  TitleLink,
  useOverlay,
  useTimes,
} from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useMembers } from '../members/requests';

export function GroupMembers({ groupId, archived }: { groupId: string; archived: boolean }): ReactNode {
  const times = useTimes();
  const members = useMembers(groupId, { limit: 10 });
  const managing = useOverlay('members');
  const manageButton = (
    <Button size="small" onClick={() => managing.open({ members: groupId })}>
      Manage
    </Button>
  );

  return (
    <Section title="Members" action={!archived && manageButton} flush>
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
