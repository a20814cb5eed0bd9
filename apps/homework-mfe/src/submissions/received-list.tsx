import type { PagedQuery, Submission } from '@chalkpost/api-client';
import { counted, formatCount } from '@chalkpost/contract';
import { Button, Card, Muted } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { workKey } from '../actions/work';
import { BulkActions } from './bulk-actions';
import styles from './received.module.css';
import { ReceivedRow } from './received-row';
import { useSelection } from './use-selection';

/** "Select All" loads no further, since every selected row is on the page. */
const MOST_SELECTED = 500;

const steps: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

interface ReceivedListProps {
  items: Submission[];
  query: PagedQuery<Submission>;
}

export function ReceivedList({ items, query }: ReceivedListProps): ReactNode {
  const selection = useSelection(items);
  const { selected } = selection;
  const rows = useRef<HTMLDivElement>(null);
  const all = selected.length === items.length;
  const selectRest = useMutation({ mutationFn: () => loadRest(query), onSuccess: selection.replace });

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape') return selection.replace([]);
    const step = steps[event.key] ?? steps[event.key.toLowerCase()];
    if (!step) return;
    const shown = [...(rows.current?.children ?? [])];
    const from = shown.findIndex((row) => row.contains(event.target as Node));
    const [here, next] = [items[from], items[from + step]];
    if (!here || !next) return;
    event.preventDefault();
    shown[from + step]?.querySelector('input')?.focus();
    if (!event.shiftKey) return;
    const isGoingBack = selection.has(here) && selection.has(next);
    selection.set(here, !isGoingBack);
    selection.set(next, true);
  }

  return (
    <Card flush>
      <div className={styles.bar} data-selecting={selected.length > 0}>
        <label className={styles.tick}>
          <input
            type="checkbox"
            aria-label="Select all"
            checked={all}
            ref={(box) => void (box && (box.indeterminate = !all && selected.length > 0))}
            onChange={() => selection.replace(all ? [] : items)}
          />
        </label>
        <span role="status">
          <Muted>
            {selected.length > 0
              ? `${formatCount(selected.length)} selected`
              : `${counted(items.length, 'hand-in')}${query.hasNextPage ? ' shown' : ''}`}
          </Muted>
        </span>
        {all && query.hasNextPage && items.length < MOST_SELECTED && (
          <Button
            size="small"
            variant="ghost"
            busy={selectRest.isPending}
            onClick={() => selectRest.mutate()}
          >
            Select the Rest Too
          </Button>
        )}
        <BulkActions selected={selected} onDone={selection.replace} />
      </div>
      <div ref={rows} onKeyDown={onKeyDown}>
        {items.map((submission) => (
          <ReceivedRow
            key={workKey(submission)}
            submission={submission}
            selected={selection.has(submission)}
            onSelect={(on, range) => selection.set(submission, on, range)}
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
