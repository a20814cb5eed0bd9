import { allPages, answer, api, type Recipient } from '@chalkpost/api-client';

/** Names one recipient's work on one instance. */
export type WorkName = Pick<Recipient, 'instanceId' | 'personId'>;

export function workKey({ instanceId, personId }: WorkName): string {
  return `${instanceId}:${personId}`;
}

export function workParams({ instanceId, personId }: WorkName): { path: { id: string; personId: string } } {
  return { path: { id: instanceId, personId } };
}

export async function fetchRecipient({ instanceId: id, personId }: WorkName): Promise<Recipient> {
  const params = { path: { id }, query: { personId } };
  const [recipient] = (await answer(api.GET('/instances/{id}/recipients', { params }))).items;
  if (!recipient) throw new Error('This homework was not sent to them');
  return recipient;
}

export function fetchRecipients(id: string, groupId?: string): Promise<Recipient[]> {
  return allPages((query) =>
    api.GET('/instances/{id}/recipients', { params: { path: { id }, query: { ...query, groupId } } }),
  );
}
