import type { PagedQuery, Submission } from '@chalkpost/api-client';
import { counted, formatCount } from '@chalkpost/contract';
import { Button, Card, Muted, onRowKey, TickAll, useSelection } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { workKey } from '../actions/work';
import { BulkActions } from './bulk-actions';
import styles from './received.module.css';
import { ReceivedRow } from './received-row';

/** "Select All" loads no further, since every selected row is on the page. */
const MOST_SELECTED = 500;

interface ReceivedListProps {
  items: Submission[];
  query: PagedQuery<Submission>;
}

export function ReceivedList({ items, query }: ReceivedListProps): ReactNode {
  const ids = items.map(selectionKey);
  const selection = useSelection(ids);
  const selected = items.filter((item) => selection.has(selectionKey(item)));
  const select = (chosen: Submission[]) => selection.replace(chosen.map(selectionKey));
  const selectRest = useMutation({ mutationFn: () => loadRest(query), onSuccess: select });

  return (
    <Card flush>
      <div className={styles.bar} data-selecting={selected.length > 0}>
        <TickAll selection={selection} />
        <span role="status">
          <Muted>
            {selected.length > 0
              ? `${formatCount(selected.length)} selected`
              : `${counted(items.length, 'hand-in')}${query.hasNextPage ? ' shown' : ''}`}
          </Muted>
        </span>
        {selection.isAll && query.hasNextPage && items.length < MOST_SELECTED && (
          <Button
            size="small"
            variant="ghost"
            busy={selectRest.isPending}
            onClick={() => selectRest.mutate()}
          >
            Select the Rest Too
          </Button>
        )}
        <BulkActions selected={selected} onDone={select} />
      </div>
      <div onKeyDown={(event) => onRowKey(event, { ids, selection })}>
        {items.map((submission) => (
          <ReceivedRow
            key={workKey(submission)}
            submission={submission}
            selected={selection.has(selectionKey(submission))}
            onSelect={(on, range) => selection.set(selectionKey(submission), on, range)}
          />
        ))}
      </div>
    </Card>
  );
}

async function loadRest(query: PagedQuery<Submission>): Promise<Submission[]> {
  const { data, hasNextPage, isError } = await query.fetchNextPage({ cancelRefetch: false });
  const items = data?.items ?? [];
  return hasNextPage && !isError && items.length < MOST_SELECTED ? loadRest(query) : items;
}

/** A newer hand-in takes its row out of the selection, so that nothing is done to it unseen. */
function selectionKey(item: Submission) {
  return `${workKey(item)}:${item.submittedAt}`;
}
