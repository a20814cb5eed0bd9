import { allPages } from '@chalkpost/api-client';
import { formatCount } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button, Muted, useSelection, type Selection } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface Listing<Item> {
  items: Item[];
  total: number;
  /** Whatever decides which rows match. */
  filter: object;
  get: Parameters<typeof allPages<Item>>[0];
  /** How many one request can take. */
  most: number;
}

interface ListSelection<Item> {
  selection: Selection;
  selected: Item[];
  /** For `BulkBar`: offers the rows that are not loaded, or says that the selection is too large. */
  more: ReactNode;
  isTooMany: boolean;
}

export function useListSelection<Item extends { id: string }>(listing: Listing<Item>): ListSelection<Item> {
  const { items, total, filter, get, most } = listing;
  const { notify } = useShell();
  const selection = useSelection(
    items.map(({ id }) => id),
    JSON.stringify({ ...filter, sort: undefined, direction: undefined }),
  );
  const rest = useMutation({
    mutationFn: () => allPages(get, most),
    onError: ({ message }) => notify({ tone: 'error', message }),
  });
  const known = new Map([...(rest.data ?? []), ...items].map((item) => [item.id, item]));
  const selected = selection.ids.flatMap((id) => known.get(id) ?? []);
  const isTooMany = selected.length > most;

  const offer = selection.isAll && selected.length < Math.min(total, most) && (
    <Button
      size="small"
      variant="ghost"
      busy={rest.isPending}
      onClick={() => rest.mutate(undefined, { onSuccess: (all) => selection.reach(all.map(({ id }) => id)) })}
    >
      {total > most ? `Select the First ${formatCount(most)}` : `Select All ${formatCount(total)}`}
    </Button>
  );
  const limit = selected.length >= most && total > most && (
    <Muted>{`At most ${formatCount(most)} at a time`}</Muted>
  );
  return { selection, selected, more: offer || limit, isTooMany };
}
