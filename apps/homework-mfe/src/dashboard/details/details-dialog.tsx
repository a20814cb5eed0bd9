import { firstCharacters, limits } from '@chalkpost/contract';
import { Dialog, EmptyState, Muted, Paged, SearchBox, Stack, useSettled, type Overlay } from '@chalkpost/ui';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useInstances } from '../../details/requests';
import { DetailsTable } from './details-table';
import { readOrder } from './order';

interface DetailsDialogProps {
  overlay: Overlay<'details' | 'search' | 'sort' | 'direction'>;
  /** How many there are without a search. */
  activeCount?: number;
}

export function DetailsDialog({ overlay, activeCount }: DetailsDialogProps): ReactNode {
  const { values, open, close } = overlay;
  // The URL follows the search box and not the other way round: the URL changes too late to keep up with typing.
  const [typed, setTyped] = useState(firstCharacters(values.search ?? '', limits.search));
  const search = useSettled(typed);
  const keepInAddress = useEffectEvent(() => search !== values.search && open({ ...values, search }));
  useEffect(() => void keepInAddress(), [search]);

  const order = readOrder(values);
  const query = useInstances({ active: true, search, ...order, limit: 50 });
  const shown = query.data?.items.length ?? 0;
  const matches = query.data?.total ?? shown;
  const all = Math.max(matches, (search && activeCount) || 0);

  return (
    <Dialog title="Active Homework Assignments" wide="split" onClose={close}>
      <Stack>
        <SearchBox label="Search assignments or recipients..." value={typed} onChange={setTyped} />
        <Paged
          query={query}
          loading="Loading assignments..."
          failure="Error loading assignments"
          empty={
            <EmptyState title={search ? 'No assignments match your search' : 'No active assignments found'} />
          }
        >
          {(items) => (
            <DetailsTable
              items={items}
              order={order}
              onOrder={(next) => open({ ...values, search, ...next })}
            />
          )}
        </Paged>
        <div role="status">
          {query.data && (
            <Muted>
              Showing {shown.toLocaleString('en')} of {all.toLocaleString('en')} active assignments
              {search && matches > shown && ` (${matches.toLocaleString('en')} match)`}
            </Muted>
          )}
        </div>
      </Stack>
    </Dialog>
  );
}
