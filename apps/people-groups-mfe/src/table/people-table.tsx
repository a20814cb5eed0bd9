import { Card, EmptyState, Paged, Stack } from '@chalkpost/ui';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListBar } from '../lists/list-bar';
import { NoMatch } from '../lists/no-match';
import { useListChoices } from '../lists/use-list-choices';
import { useJoiningDates } from '../members/use-joining-dates';
import { personSorts, usePeople } from '../people/requests';
import { MemberMenu } from './member-menu';
import { PeopleRows } from './people-rows';

const limit = 50;

/** A group's members, with their filters and bulk actions, for the group's own page. */
export function PeopleTable({ groupId }: { groupId: string }): ReactNode {
  const choices = useListChoices(personSorts);
  const filter = { ...choices.query, groupId, limit };
  const people = usePeople(filter);
  const total = usePeople({ groupId, limit }).data?.total ?? 0;
  const joined = useJoiningDates(groupId, filter.search, people.data?.items ?? []);

  const empty = choices.isFiltered ? (
    <NoMatch choices={choices} title="No members found" searchHint="Try another name or address." />
  ) : (
    <EmptyState icon={Users} title="No members yet" description="Add someone new, or from People." />
  );

  return (
    <Stack gap={2}>
      {(total > 0 || choices.isFiltered) && (
        <ListBar
          choices={choices}
          searchLabel="Search members"
          noun="members"
          found={people.data?.total}
          total={total}
        />
      )}
      <Paged query={people} failure="Failed to fetch group members" empty={<Card>{empty}</Card>}>
        {(items) => (
          <PeopleRows
            people={items}
            total={people.data?.total ?? 0}
            filter={filter}
            choices={choices}
            joined={joined}
            menu={(person) => <MemberMenu person={person} groupId={groupId} />}
          />
        )}
      </Paged>
    </Stack>
  );
}
