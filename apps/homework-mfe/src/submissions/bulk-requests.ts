import { api, statusOf, type Submission } from '@chalkpost/api-client';
import { workParams } from '../actions/work';

export type BulkAction = 'return' | 'review' | 'reopen';

export interface Outcome {
  succeeded: Submission[];
  failed: Submission[];
  /** The first. */
  error?: Error;
}

type Request = [about: Submission[], send: () => Promise<unknown>];

/** A refusal of one hand-in does not stop the others. Any other failure does, since the rest would meet it too. */
export async function sendEach(
  action: BulkAction,
  items: Submission[],
  onProgress: (succeeded: number) => void,
): Promise<Outcome> {
  const succeeded: Submission[] = [];
  let error: Error | undefined;
  for (const [about, send] of requestsFor(action, items)) {
    try {
      await send();
      succeeded.push(...about);
      onProgress(succeeded.length);
    } catch (failure) {
      error ??= failure as Error;
      if (![400, 404, 409].includes(statusOf(failure) ?? 0)) break;
    }
  }
  return { succeeded, failed: items.filter((item) => !succeeded.includes(item)), error };
}

function requestsFor(action: BulkAction, items: Submission[]): Request[] {
  if (action === 'return') {
    return [...new Set(items.map(({ instanceId }) => instanceId))].map((id) => {
      const about = items.filter(({ instanceId }) => instanceId === id);
      const body = { personIds: about.map(({ personId }) => personId) };
      return [about, () => api.POST('/instances/{id}/release', { params: { path: { id } }, body })];
    });
  }
  return items.map((item) => {
    const params = workParams(item);
    const body = { submittedAt: item.submittedAt, reviewedAt: null };
    const send = () =>
      action === 'review'
        ? api.POST('/instances/{id}/recipients/{personId}/review', { params, body })
        : api.POST('/instances/{id}/recipients/{personId}/reopen', { params });
    return [[item], send];
  });
}
