import { api, type Group, type ListFilter } from '@chalkpost/api-client';
import { groupAddress, limits } from '@chalkpost/contract';
import { BulkBar, Button, ButtonLink, DataTable, Muted, useTimes, type Column } from '@chalkpost/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useArchiving } from '../lists/use-archiving';
import type { ListChoices } from '../lists/use-list-choices';
import { countColumn } from './count-column';
import { GroupMenu } from './row-menus';
import { useListSelection } from './use-list-selection';

interface GroupRowsProps {
  groups: Group[];
  total: number;
  filter: ListFilter<'/groups'>;
  choices: ListChoices;
}

export function GroupRows({ groups, total, filter, choices }: GroupRowsProps): ReactNode {
  const times = useTimes();
  const { selection, selected, more, isTooMany } = useListSelection({
    items: groups,
    total,
    filter,
    get: (page) => api.GET('/groups', { params: { query: { ...filter, ...page } } }),
    most: limits.classesAtOnce,
  });
  const { action, isPending, dialog } = useArchiving('groups', selected, selection.clear);

  const columns: Column<Group>[] = [
    { key: 'name', heading: 'Name', sortable: true, cell: ({ name }) => name },
    countColumn('members', 'Members', ({ memberCount }) => memberCount),
    countColumn('open', 'Active', ({ openCount }) => openCount),
    countColumn('owed', 'Owed', ({ owedCount }) => owedCount),
    countColumn('overdue', 'Overdue', ({ overdueCount }) => overdueCount, 'danger'),
    countColumn('toReview', 'To review', ({ toReviewCount }) => toReviewCount, 'info'),
    {
      ...(choices.archived
        ? { key: 'archived', heading: 'Archived' }
        : { key: 'created', heading: 'Created', sortable: 'desc' }),
      align: 'end',
      wideOnly: true,
      cell: ({ createdAt, archivedAt }) => <Muted>{times.date(archivedAt ?? createdAt)}</Muted>,
    },
    { key: 'options', heading: 'Options', controls: true, cell: (group) => <GroupMenu group={group} /> },
  ];

  return (
    <>
      <DataTable
        label="Groups"
        rows={groups}
        rowKey={({ id }) => id}
        rowName={({ name }) => name}
        rowTo={({ id }) => groupAddress(id)}
        columns={columns}
        selection={selection}
        sort={choices.sort}
        onSort={choices.sortBy}
      />
      <BulkBar selection={selection} noun="group" more={more}>
        {!isTooMany && !choices.archived && (
          <ButtonLink
            size="small"
            icon={Send}
            to={`/homework/send?${selected.map(({ id }) => `group=${id}`).join('&')}`}
          >
            Send Homework
          </ButtonLink>
        )}
        {!isTooMany && (
          <Button size="small" busy={isPending} onClick={action.onSelect}>
            {action.label}
          </Button>
        )}
      </BulkBar>
      {dialog}
    </>
  );
}
