import { usePagedQuery } from '@chalkpost/api-client';
import { Button, Card, Checkbox, EmptyState, List, Paged, Row, Stack, useOverlay } from '@chalkpost/ui';
import { History, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../history.module.css';
import { useSource } from '../source';
import { EventDialog } from './event-dialog';
import { EventRow } from './event-row';
import { Filters } from './filters';
import { FoldedSteps } from './folded-steps';
import { useEventFilter } from './use-event-filter';

export function EventsTab(): ReactNode {
  const { api } = useSource();
  const { filter, isFiltered, showsAll, showAll, clear } = useEventFilter();
  const overlay = useOverlay('event');
  const events = usePagedQuery('/history', { ...filter, folded: !showsAll || undefined }, (query) =>
    api.GET('/history', { params: { query } }),
  );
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
      <Row spread>
        <Checkbox
          label="Show every event"
          checked={showsAll}
          disabled={Boolean(filter.type)}
          onChange={({ target }) => showAll(target.checked)}
        />
        {isFiltered && (
          <Button size="small" onClick={clear}>
            Clear Filters
          </Button>
        )}
      </Row>
      <div className={styles.results} aria-busy={events.isPlaceholderData}>
        <Card flush>
          <Paged query={events} failure="The events could not be loaded" empty={empty}>
            {(items) => (
              <List label="Events">
                {items.map((item, at) => {
                  // Newest first, so the steps come just before the act that they followed.
                  const fold = item.folded ?? items[at - 1]?.folded;
                  if (!fold) return <EventRow key={item.id} item={item} onOpen={open} />;
                  if (item.folded && items[at + 1] && !items[at + 1]?.folded) return null;
                  const act = item.folded ? undefined : item;
                  return <FoldedSteps key={item.id} fold={fold} act={act} onOpen={open} />;
                })}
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
