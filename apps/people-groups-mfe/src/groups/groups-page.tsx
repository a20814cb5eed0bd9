import { useGroups } from '@chalkpost/api-client';
import { Button, Card, CardGrid, EmptyState, Page, Paged } from '@chalkpost/ui';
import { Plus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNewDialog } from '../use-new-dialog';
import { GroupCard } from './group-card';
import { GroupDialog } from './group-dialog';

export function GroupsPage(): ReactNode {
  const groups = useGroups({});
  const creating = useNewDialog();

  const createButton = (
    <Button variant="primary" icon={Plus} onClick={creating.open}>
      Create Group
    </Button>
  );
  const noGroups = (
    <Card>
      <EmptyState icon={Users} title="No groups yet" description="Send homework to a whole class at once.">
        <Button onClick={creating.open}>Create First Group</Button>
      </EmptyState>
    </Card>
  );

  return (
    <Page title="Groups" subtitle="Your classes, teams and courses" actions={createButton}>
      <Paged query={groups} failure="Failed to fetch groups" empty={noGroups}>
        {(items) => (
          <CardGrid>
            {items.map((group) => (
              <GroupCard key={group.id} group={group} />
            ))}
          </CardGrid>
        )}
      </Paged>
      {creating.isOpen && <GroupDialog onClose={creating.close} />}
    </Page>
  );
}
