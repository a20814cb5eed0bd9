import type { Assignment } from '@chalkpost/api-client';
import {
  BulkBar,
  Button,
  ButtonLink,
  DataTable,
  lazyDialog,
  Muted,
  useSelection,
  useTimes,
  type Column,
} from '@chalkpost/ui';
import { Tag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { homeworkTypes } from '../editor/homework-types';
import { TagBadges } from '../tags/tag-badges';
import { detailsAddress, sendAddress } from './homework-addresses';
import { HomeworkMenu } from './homework-menu';
import { KeepButton } from './keep-button';
import styles from './library.module.css';
import type { LibraryFilter } from './use-library-filter';

const TagsDialog = lazyDialog(() => import('../tags/tags-dialog'), 'TagsDialog');

export function HomeworkTable({ items, filter }: { items: Assignment[]; filter: LibraryFilter }): ReactNode {
  const { query, sort, change } = filter;
  const times = useTimes();
  const selection = useSelection(items.map(({ id }) => id));
  // Held here, since removing the tag that is filtered by takes rows off the list while the dialog saves.
  const [tagged, setTagged] = useState<Assignment[]>();

  const tags: Column<Assignment> = {
    key: 'tags',
    heading: 'Tags',
    cell: (row) =>
      row.tags.length > 0 && (
        <div className={styles.tags}>
          <TagBadges tags={row.tags} />
        </div>
      ),
  };
  const columns: Column<Assignment>[] = [
    { key: 'title', heading: 'Title', sortable: true, cell: ({ title }) => title },
    ...(query.quick ? [] : [tags]),
    { key: 'type', heading: 'Type', wideOnly: true, cell: ({ type }) => homeworkTypes[type].name },
    {
      key: 'lastSent',
      heading: 'Last sent to',
      sortable: 'desc',
      cell: ({ lastSentAt, lastSentTo }) =>
        lastSentAt ? (
          <span className={styles.lastSent}>
            {lastSentTo && <bdi title={lastSentTo}>{lastSentTo},</bdi>}{' '}
            <span className={styles.date}>{times.date(lastSentAt)}</span>
          </span>
        ) : (
          <Muted>Never sent</Muted>
        ),
    },
    {
      key: 'created',
      heading: 'Created',
      sortable: 'desc',
      wideOnly: true,
      cell: ({ createdAt }) => <span className={styles.date}>{times.date(createdAt)}</span>,
    },
    { key: 'actions', heading: 'Actions', controls: true, cell: (row) => <Controls assignment={row} /> },
  ];

  return (
    <>
      <DataTable
        label={query.quick ? 'Quick homework' : 'Library'}
        rows={items}
        rowKey={({ id }) => id}
        rowTo={detailsAddress}
        columns={columns}
        selection={query.quick ? undefined : selection}
        sort={sort}
        onSort={({ key, direction }) => change({ sort: key, direction })}
      />
      <BulkBar selection={selection} noun="assignment">
        <Button
          size="small"
          icon={Tag}
          onClick={() => setTagged(items.filter(({ id }) => selection.has(id)))}
        >
          Edit Tags
        </Button>
      </BulkBar>
      {tagged && <TagsDialog assignments={tagged} onClose={() => setTagged(undefined)} />}
    </>
  );
}

function Controls({ assignment }: { assignment: Assignment }) {
  const { id, title, isReusable } = assignment;
  const send = isReusable ? 'Send' : 'Send Again';
  return (
    <div className={styles.controls}>
      {!isReusable && <KeepButton assignmentId={id} size="small" variant="ghost" />}
      <ButtonLink size="small" variant="ghost" to={sendAddress(assignment)} aria-label={`${send}: ${title}`}>
        {send}
      </ButtonLink>
      {isReusable && <HomeworkMenu assignment={assignment} on="row" />}
    </div>
  );
}
