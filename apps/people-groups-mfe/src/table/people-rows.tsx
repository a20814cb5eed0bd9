import { api, type ListFilter, type Person } from '@chalkpost/api-client';
import { formatCount, limits, personAddress } from '@chalkpost/contract';
import { Avatar, BulkBar, DataTable, Muted, useTimes, type Column } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { ListChoices } from '../lists/use-list-choices';
import { countColumn } from './count-column';
import { PeopleActions } from './people-actions';
import styles from './people-rows.module.css';
import { useListSelection } from './use-list-selection';

const MOST_GROUPS = 2;

interface PeopleRowsProps {
  people: Person[];
  total: number;
  filter: ListFilter<'/people'>;
  choices: ListChoices;
  /** On a group's page: when each member joined, which takes the place of their groups. */
  joined?: Map<string, string>;
  menu: (person: Person) => ReactNode;
}

export function PeopleRows({ people, total, filter, choices, joined, menu }: PeopleRowsProps): ReactNode {
  const times = useTimes();
  const { selection, selected, more, isTooMany } = useListSelection({
    items: people,
    total,
    filter,
    get: (page) => api.GET('/people', { params: { query: { ...filter, ...page } } }),
    most: limits.peopleAtOnce,
  });

  const whereabouts: Column<Person> = choices.archived
    ? { key: 'archived', heading: 'Archived', cell: ({ archivedAt }) => archivedAt && times.date(archivedAt) }
    : { key: 'groups', heading: 'Groups', cell: groupNames };
  const joining: Column<Person> = {
    key: 'joined',
    heading: 'Joined',
    cell: ({ id }) => {
      const joinedAt = joined?.get(id);
      return joinedAt && <Muted>{times.date(joinedAt)}</Muted>;
    },
  };
  const columns: Column<Person>[] = [
    {
      key: 'name',
      heading: 'Name',
      sortable: true,
      cell: ({ fullName }) => (joined ? withInitials(fullName) : fullName),
    },
    {
      key: 'email',
      heading: 'Email',
      sortable: true,
      wideOnly: true,
      cell: ({ email, unsubscribed }) => (
        <Muted clamp>{unsubscribed ? `${email} (unsubscribed)` : email}</Muted>
      ),
    },
    joined ? joining : whereabouts,
    countColumn('owed', 'Owed', ({ owedCount }) => owedCount),
    countColumn('overdue', 'Overdue', ({ overdueCount }) => overdueCount, 'danger'),
    {
      key: 'lastHandIn',
      heading: 'Last hand-in',
      sortable: 'desc',
      align: 'end',
      wideOnly: true,
      cell: ({ lastHandInAt }) => <Muted>{lastHandInAt ? times.date(lastHandInAt) : 'None'}</Muted>,
    },
    { key: 'options', heading: 'Options', controls: true, cell: menu },
  ];

  return (
    <>
      <DataTable
        label={joined ? 'Members' : 'People'}
        rows={people}
        rowKey={({ id }) => id}
        rowName={({ fullName }) => fullName}
        rowTo={({ id }) => personAddress(id)}
        columns={columns}
        selection={selection}
        sort={choices.sort}
        onSort={choices.sortBy}
      />
      <BulkBar selection={selection} noun={['person', 'people']} more={more}>
        {!isTooMany && <PeopleActions people={selected} groupId={filter.groupId} onDone={selection.clear} />}
      </BulkBar>
    </>
  );
}

function withInitials(fullName: string) {
  return (
    <span className={styles.member}>
      <Avatar name={fullName} />
      {fullName}
    </span>
  );
}

function groupNames({ groups }: Person) {
  if (groups.length === 0) return <Muted>No group</Muted>;
  const names = groups.slice(0, MOST_GROUPS).map(({ name }) => name);
  const more = groups.length - names.length;
  return (
    <span className={styles.names}>
      {names.join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '')}
    </span>
  );
}
