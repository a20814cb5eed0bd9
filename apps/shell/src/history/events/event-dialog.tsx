import { answer, type HistoryEntry, type HistoryEvent } from '@chalkpost/api-client';
import { Button, Dialog, List, Loaded, Muted, Row, Stack } from '@chalkpost/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSource } from '../source';
import { useAddress } from '../use-address';
import { EventRow, EventSummary } from './event-row';
import styles from './events.module.css';

interface EventDialogProps {
  id: string;
  onOpen: (id: string) => void;
  onClose: () => void;
}

export function EventDialog({ id, onOpen, onClose }: EventDialogProps): ReactNode {
  const { api } = useSource();
  const query = useQuery({
    queryKey: ['/history/events', id],
    queryFn: () => answer(api.GET('/history/events/{eventId}', { params: { path: { eventId: id } } })),
    placeholderData: keepPreviousData,
  });

  return (
    <Dialog title="Event" wide forReading onClose={onClose}>
      <Loaded query={query} failure="The event could not be loaded">
        {(shown) => <EventDetails shown={shown} onOpen={onOpen} />}
      </Loaded>
    </Dialog>
  );
}

function EventDetails({ shown, onOpen }: { shown: HistoryEvent; onOpen: (id: string) => void }) {
  const { id, occurredAt: at, cause, origin, event, stored } = shown;
  const [, change] = useAddress();
  return (
    <Stack>
      <div aria-live="polite">
        <EventSummary item={shown} />
      </div>
      <Row>
        <Button size="small" icon={History} onClick={() => change({ tab: 'replay', at, event: undefined })}>
          Replay This Moment
        </Button>
      </Row>
      {cause ? (
        <Related title="Caused by" item={cause} onOpen={onOpen} />
      ) : (
        <Muted>No other event caused this one directly.</Muted>
      )}
      {origin && origin.id !== id && origin.id !== cause?.id && (
        <Related title="It all began with" item={origin} onOpen={onOpen} />
      )}
      <Stack gap={2}>
        <h3>Raw event</h3>
        <pre className={styles.raw}>{JSON.stringify(event, null, 2)}</pre>
      </Stack>
      <details className={styles.stored}>
        <summary>As stored, with its text encrypted</summary>
        <pre className={styles.raw}>{stored.body}</pre>
        <Muted>Hash: {stored.hash}</Muted>
      </details>
    </Stack>
  );
}

function Related({
  title,
  item,
  onOpen,
}: {
  title: string;
  item: HistoryEntry;
  onOpen: (id: string) => void;
}) {
  return (
    <Stack gap={2}>
      <h3>{title}</h3>
      <div className={styles.related}>
        <List label={title}>
          <EventRow item={item} onOpen={onOpen} />
        </List>
      </div>
    </Stack>
  );
}
