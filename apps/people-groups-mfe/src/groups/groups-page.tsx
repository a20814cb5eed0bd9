import { Button, Card, CardGrid, EmptyState, Page, Paged, useOverlay, useSearch } from '@chalkpost/ui';
import { Plus, SearchX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListSearch } from '../list-search';
import { GroupCard } from './group-card';
import { GroupOverlays } from './group-overlays';
import { useGroups } from './requests';

/** A list this short needs no search box. */
const few = 6;

export function GroupsPage(): ReactNode {
  const search = useSearch('search');
  const groups = useGroups({ search: search.settled });
  const total = useGroups({}).data?.total ?? 0;
  const creating = useOverlay('new');
  const create = () => creating.open({ new: '' });

  const createButton = (
    <Button variant="primary" icon={Plus} onClick={create}>
      Create Group
    </Button>
  );
  const noGroups = (
    <EmptyState icon={Users} title="No groups yet" description="Send homework to a whole class at once.">
      <Button onClick={create}>Create First Group</Button>
    </EmptyState>
  );
  const noMatch = <EmptyState icon={SearchX} title="No groups found" description="Try another name." />;

  return (
    <Page title="Groups" subtitle="Your classes, teams and courses" actions={createButton}>
      {(total > few || search.text) && (
        <ListSearch
          label="Search groups"
          noun="groups"
          search={search}
          found={groups.data?.total}
          total={total}
        />
      )}
      <Paged
        query={groups}
        failure="Failed to fetch groups"
        empty={<Card>{search.settled ? noMatch : noGroups}</Card>}
      >
        {(items) => (
          <CardGrid>
            {items.map((group) => (
              <GroupCard key={group.id} group={group} />
            ))}
          </CardGrid>
        )}
      </Paged>
      <GroupOverlays listed={groups.data?.items} />
    </Page>
  );
}
