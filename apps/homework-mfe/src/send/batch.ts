import { answer, api, randomKey, statusOf, type NewAssignment } from '@chalkpost/api-client';
import { post } from '../assign/send-request';
import type { Sending } from './sendings';

export type Subject = { quick: NewAssignment; keep: boolean } | { assignmentId: string } | { planId: string };

export interface QueuedSending extends Sending {
  /** Its `Idempotency-Key`. */
  key: string;
  /** The instance or the run, once the server has confirmed it. */
  id?: string;
}

/** All that one press of the button sends. */
export interface Batch {
  title: string;
  /** New homework is stored by the first request that succeeds, and is named by its id from then on. */
  subject: Subject;
  sendings: QueuedSending[];
}

export interface Outcome {
  batch: Batch;
  refused: { sending: QueuedSending; error: Error }[];
}

export function newBatch(title: string, subject: Subject, sendings: Sending[]): Batch {
  return { title, subject, sendings: sendings.map((sending) => ({ ...sending, key: randomKey() })) };
}

/**
 * Sends what the server has not confirmed, one request after another, and goes on past a refusal. It throws where a
 * request may have been carried out unheard. Sending the last batch that `save` was given then repeats that very
 * request under the same key, so nobody gets anything twice.
 */
export async function sendBatch(given: Batch, save: (batch: Batch) => void): Promise<Outcome> {
  const refused: Outcome['refused'] = [];
  let batch = given;
  const update = (change: Partial<Batch>) => save((batch = { ...batch, ...change }));
  save(batch);

  for (const sending of given.sendings.filter(({ id }) => !id)) {
    try {
      if ('quick' in batch.subject && 'weekdays' in sending.terms)
        update({ subject: await keepInLibrary(batch.subject.quick, sending) });
      const { id, assignmentId } = await send(batch.subject, sending);
      update({
        ...(assignmentId && { subject: { assignmentId } }),
        sendings: batch.sendings.map((one) => (one.key === sending.key ? { ...one, id } : one)),
      });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refused.push({ sending, error: error as Error });
    }
  }
  return { batch, refused };
}

/** A repeat takes only homework that is stored already. */
async function keepInLibrary(body: NewAssignment, { key }: QueuedSending) {
  const { id } = await answer(
    api.POST('/assignments', { body, headers: { 'Idempotency-Key': `${key}-keep` } }),
  );
  return { assignmentId: id };
}

function send(subject: Subject, { audience, terms, key }: QueuedSending): ReturnType<typeof post> {
  const headers = { 'Idempotency-Key': key };
  if (!('planId' in subject))
    return post({ ...subject, ...audience, ...terms } as Parameters<typeof post>[0], headers);
  const body = { ...audience, ...(terms as { startDate: string }) };
  return answer(api.POST('/plans/{id}/assign', { params: { path: { id: subject.planId } }, body, headers }));
}

/** A request that is turned away at the door (401, 408, 429) says nothing about an earlier try with its key. */
function isRefusal(error: unknown) {
  const status = statusOf(error) ?? 500;
  return status < 500 && ![401, 408, 429].includes(status);
}
