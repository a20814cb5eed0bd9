import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import type { PageChange } from './page-changes';
import type { WorkId } from './requests';
import { SaveQueue } from './save-queue';

export interface WorkQueues {
  ink: SaveQueue<PageChange>;
  /** What would take back each change to the ink, newest last. */
  undos: PageChange[];
  files: SaveQueue<File>;
}

/** By query client, so that they belong to one signed-in page. */
const queues = new WeakMap<QueryClient, Map<string, WorkQueues>>();

/** The same for every component that shows this work, also after the teacher has been to another student. */
export function useWorkQueues(work: WorkId): WorkQueues {
  return queuesOf(useQueryClient(), `${work.instanceId} ${work.personId}`);
}

function queuesOf(client: QueryClient, key: string): WorkQueues {
  const byWork = queues.get(client) ?? new Map<string, WorkQueues>();
  const own = byWork.get(key) ?? { ink: new SaveQueue(), undos: [], files: new SaveQueue() };
  queues.set(client, byWork.set(key, own));
  return own;
}
