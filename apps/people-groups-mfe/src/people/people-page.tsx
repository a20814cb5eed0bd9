import {
  Button,
  ButtonLink,
  Card,
  CardGrid,
  EmptyState,
  Page,
  Paged,
  Stack,
  useOverlay,
  useView,
} from '@chalkpost/ui';
import { Download, Plus, Upload, User, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ArchivedLink } from '../lists/archived-link';
import { GroupFilter, useGroupOptions } from '../lists/group-filter';
import { ListBar, views } from '../lists/list-bar';
import { NoMatch } from '../lists/no-match';
import { useListChoices } from '../lists/use-list-choices';
import { PeopleRows } from '../table/people-rows';
import { PersonMenu } from '../table/row-menus';
import { PersonCard } from './person-card';
import { PersonOverlays } from './person-overlays';
import { personSorts, usePeople } from './requests';
import { useRefreshOnFocus } from './use-refresh-on-focus';

export function PeoplePage(): ReactNode {
  const choices = useListChoices(personSorts);
  const { group, archived, query } = choices;
  const [view] = useView('people', views);
  const size = view === 'table' && { limit: 50 };
  const filter = { ...query, ...size, ...(group === 'none' ? { ungrouped: true } : { groupId: group }) };
  const people = usePeople(filter);
  const total = usePeople({ archived: query.archived, ...size }).data?.total ?? 0;
  const archivedTotal = usePeople({ archived: true, limit: 1 }).data?.total;
  const groups = useGroupOptions();
  const found = people.data?.total;
  const isNarrowed = archived || choices.isFiltered;
  const adding = useOverlay('new');
  const add = () => adding.open({ new: '' });
  useRefreshOnFocus('/people');

  const actions = (
    <>
      <ButtonLink to="/people/deleted" icon={UserX}>
        Deleted
      </ButtonLink>
      {total > 0 && !archived && (
        <ButtonLink to="/api/v1/people.csv" icon={Download} reloadDocument download>
          Export
        </ButtonLink>
      )}
      <ButtonLink to="/people/import" icon={Upload}>
        Import
      </ButtonLink>
      <Button variant="primary" icon={Plus} onClick={add}>
        Add Person
      </Button>
    </>
  );
  const nobody = (
    <EmptyState icon={User} title="No people yet" description="Add the students that you send homework to.">
      <Button onClick={add}>Add First Person</Button>
      <ButtonLink to="/people/import">Import a List</ButtonLink>
      <ArchivedLink total={archivedTotal} />
    </EmptyState>
  );
  const noMatch = (
    <NoMatch choices={choices} title="No persons found" searchHint="Try another name or address." />
  );

  return (
    <Page title="People" subtitle="Everyone you send homework to" actions={actions}>
      <Stack gap={3}>
        {(total > 0 || isNarrowed) && (
          <ListBar
            choices={choices}
            searchLabel="Search students by name or email"
            noun="students"
            found={found}
            total={total}
            sorts={view === 'cards' ? personSorts : undefined}
            viewName="people"
          >
            <GroupFilter choices={choices} options={groups} />
          </ListBar>
        )}
        <Paged
          query={people}
          failure="Failed to fetch students"
          empty={<Card>{isNarrowed ? noMatch : nobody}</Card>}
        >
          {(items) =>
            view === 'table' ? (
              <PeopleRows
                people={items}
                total={found ?? 0}
                filter={filter}
                choices={choices}
                menu={(person) => <PersonMenu person={person} />}
              />
            ) : (
              <CardGrid>
                {items.map((person) => (
                  <PersonCard key={person.id} person={person} />
                ))}
              </CardGrid>
            )
          }
        </Paged>
      </Stack>
      <PersonOverlays listed={people.data?.items} />
    </Page>
  );
}
