import {
  Button,
  ButtonLink,
  Card,
  CardGrid,
  EmptyState,
  Page,
  Paged,
  useOverlay,
  useSearch,
} from '@chalkpost/ui';
import { Download, Plus, SearchX, Upload, User, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListSearch } from '../list-search';
import { PersonCard } from './person-card';
import { PersonOverlays } from './person-overlays';
import { usePeople } from './requests';
import { useRefreshOnFocus } from './use-refresh-on-focus';

export function PeoplePage(): ReactNode {
  const search = useSearch('search');
  const people = usePeople({ search: search.settled });
  const total = usePeople({}).data?.total ?? 0;
  const adding = useOverlay('new');
  const add = () => adding.open({ new: '' });
  useRefreshOnFocus('/people');

  const actions = (
    <>
      <ButtonLink to="/people/deleted" icon={UserX}>
        Deleted
      </ButtonLink>
      {total > 0 && (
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
    </EmptyState>
  );
  const noMatch = (
    <EmptyState icon={SearchX} title="No persons found" description="Try another name or address." />
  );

  return (
    <Page title="People" subtitle="Everyone you send homework to" actions={actions}>
      {(total > 0 || search.text) && (
        <ListSearch
          label="Search students by name or email"
          noun="students"
          search={search}
          found={people.data?.total}
          total={total}
        />
      )}
      <Paged
        query={people}
        failure="Failed to fetch students"
        empty={<Card>{search.settled ? noMatch : nobody}</Card>}
      >
        {(items) => (
          <CardGrid>
            {items.map((person) => (
              <PersonCard key={person.id} person={person} />
            ))}
          </CardGrid>
        )}
      </Paged>
      <PersonOverlays listed={people.data?.items} />
    </Page>
  );
}
