import { Button, Card, CardGrid, EmptyState, Page, Paged, Stack, useOverlay, useView } from '@chalkpost/ui';
import { CalendarSync, Plus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ArchivedLink } from '../lists/archived-link';
import { ListBar, views } from '../lists/list-bar';
import { NoMatch } from '../lists/no-match';
import { useListChoices } from '../lists/use-list-choices';
import { GroupRows } from '../table/group-rows';
import { GroupCard } from './group-card';
import { GroupOverlays } from './group-overlays';
import { groupSorts, useGroups } from './requests';

/** A list this short needs no search box. */
const few = 6;

export function GroupsPage(): ReactNode {
  const choices = useListChoices(groupSorts);
  const { search, archived, query } = choices;
  const [view] = useView('groups', views);
  const groups = useGroups(query);
  const total = useGroups({ archived: query.archived }).data?.total ?? 0;
  const archivedTotal = useGroups({ archived: true, limit: 1 }).data?.total;
  const found = groups.data?.total;
  const isNarrowed = archived || choices.isFiltered;
  const creating = useOverlay('new');
  const newYear = useOverlay('new-year');
  const create = () => creating.open({ new: '' });

  const actions = (
    <>
      {(total > 0 || archived) && (
        <Button icon={CalendarSync} onClick={() => newYear.open({ 'new-year': '' })}>
          Start a New Year
        </Button>
      )}
      <Button variant="primary" icon={Plus} onClick={create}>
        Create Group
      </Button>
    </>
  );
  const noGroups = (
    <EmptyState icon={Users} title="No groups yet" description="Send homework to a whole class at once.">
      <Button onClick={create}>Create First Group</Button>
      <ArchivedLink total={archivedTotal} />
    </EmptyState>
  );
  const noMatch = <NoMatch choices={choices} title="No groups found" searchHint="Try another name." />;

  return (
    <Page title="Groups" subtitle="Your classes, teams and courses" actions={actions}>
      <Stack gap={3}>
        {(total > 0 || isNarrowed) && (
          <ListBar
            choices={choices}
            searchLabel={total > few || search.text ? 'Search groups' : undefined}
            noun="groups"
            found={found}
            total={total}
            sorts={view === 'cards' ? groupSorts : undefined}
            viewName="groups"
          />
        )}
        <Paged
          query={groups}
          failure="Failed to fetch groups"
          empty={<Card>{isNarrowed ? noMatch : noGroups}</Card>}
        >
          {(items) =>
            view === 'table' ? (
              <GroupRows groups={items} total={found ?? 0} filter={query} choices={choices} />
            ) : (
              <CardGrid>
                {items.map((group) => (
                  <GroupCard key={group.id} group={group} />
                ))}
              </CardGrid>
            )
          }
        </Paged>
      </Stack>
      <GroupOverlays listed={groups.data?.items} />
    </Page>
  );
}
