import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { sendChange } from './change';
import { hasUnsaved, SaveQueue, type Saving } from './save-queue';

const queues = new WeakMap<QueryClient, Map<string, SaveQueue>>();

/** A queue outlives its page, so that it goes on saving when the teacher has left the desk. */
export function useSaveQueue(instanceId: string): [SaveQueue, Saving] {
  const queue = queueOf(useQueryClient(), instanceId);
  return [queue, useSyncExternalStore(queue.subscribe, queue.read)];
}

function queueOf(client: QueryClient, instanceId: string): SaveQueue {
  const known = queues.get(client) ?? new Map<string, SaveQueue>();
  const queue = known.get(instanceId) ?? createQueue(client, instanceId);
  queues.set(client, known.set(instanceId, queue));
  return queue;
}

function createQueue(client: QueryClient, instanceId: string): SaveQueue {
  const queue = new SaveQueue(
    (change, headers) => sendChange(instanceId, change, headers),
    () => void client.invalidateQueries(),
  );
  const askFirst = (event: Event) => event.preventDefault();
  queue.subscribe(() =>
    hasUnsaved(queue.read())
      ? addEventListener('beforeunload', askFirst)
      : removeEventListener('beforeunload', askFirst),
  );
  return queue;
}
