import { useMembers, type Group } from '@chalkpost/api-client';
import { Badge, Button, counted, Dialog, EmptyState, Paged, Row, Stack } from '@chalkpost/ui';
import { UserPlus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AddMemberDialog } from './add-member-dialog';
import { MembersTable } from './members-table';

export function MembersDialog({ group, onClose }: { group: Group; onClose: () => void }): ReactNode {
  const members = useMembers(group.id);
  const [adding, setAdding] = useState(false);

  return (
    <Dialog title={`${group.name} Members`} wide onClose={onClose}>
      <Stack>
        <Row spread>
          <Badge>{counted(group.memberCount, 'member')}</Badge>
          <Button variant="primary" size="small" icon={UserPlus} onClick={() => setAdding(true)}>
            Add Member
          </Button>
        </Row>
        <Paged
          query={members}
          failure="Failed to fetch group members"
          empty={
            <EmptyState icon={Users} title="No members yet" description="Add someone new, or from People." />
          }
        >
          {(items) => <MembersTable group={group} members={items} />}
        </Paged>
      </Stack>
      {adding && <AddMemberDialog group={group} onClose={() => setAdding(false)} />}
    </Dialog>
  );
}
