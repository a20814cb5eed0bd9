import { usePagedQuery } from '@chalkpost/api-client';
import { Button, Card, EmptyState, List, Paged, Stack, useOverlay } from '@chalkpost/ui';
import { History, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../history.module.css';
import { useSource } from '../source';
import { EventDialog } from './event-dialog';
import { EventRow } from './event-row';
import { Filters } from './filters';
import { useEventFilter } from './use-event-filter';

export function EventsTab(): ReactNode {
  const { api } = useSource();
  const { filter, isFiltered, clear } = useEventFilter();
  const overlay = useOverlay('event');
  const events = usePagedQuery('/history', filter, (query) => api.GET('/history', { params: { query } }));
  const open = (event: string) => overlay.open({ event });

  const empty = isFiltered ? (
    <EmptyState icon={SearchX} title="No events match" description="Try fewer filters, or other dates." />
  ) : (
    <EmptyState
      icon={History}
      title="Nothing has happened yet"
      description="Every change will be listed here."
    />
  );

  return (
    <Stack>
      <Filters />
      {isFiltered && (
        <div>
          <Button size="small" onClick={clear}>
            Clear Filters
          </Button>
        </div>
      )}
      <div className={styles.results} aria-busy={events.isPlaceholderData}>
        <Card flush>
          <Paged query={events} failure="The events could not be loaded" empty={empty}>
            {(items) => (
              <List label="Events">
                {items.map((item) => (
                  <EventRow key={item.id} item={item} onOpen={open} />
                ))}
              </List>
            )}
          </Paged>
        </Card>
      </div>
      {overlay.values.event && (
        <EventDialog id={overlay.values.event} onOpen={open} onClose={overlay.close} />
      )}
    </Stack>
  );
}
