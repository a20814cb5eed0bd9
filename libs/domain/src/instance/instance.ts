import { Map } from 'immutable';
import type { AssignmentContent } from '../assignment/assignment';
import { NotFound } from '../refusals';
import type { Recorded, StreamKind } from '../stream';
import type { CancelReason, InstanceEvent, Mailing, Terms, Transport } from './instance-events';
import type { Standing } from './status';

export interface Recipient extends Standing {
  cancelReason?: CancelReason;
  /** How many messages have an outcome, which is also the sequence number of the next. */
  mailings: number;
  /** The last try at the homework mail itself. It has no transport if it failed. */
  mailed?: { at: number; linkGeneration: number; transport?: Transport };
  remindedAt?: number;
  toldOverdue?: boolean;
  submittedAt?: number;
  answer?: string;
  /** They have handed in, and the teacher has asked for their link to be sent again. */
  wantsLink?: boolean;
}

export interface Instance {
  terms?: Terms;
  /** Set once the recipients are fixed. Later edits of the assignment do not reach it. */
  fixed?: { content: AssignmentContent; rosterRevision: number };
  canceled: boolean;
  recipients: Map<string, Recipient>;
}

export const instanceStream: StreamKind<Instance, InstanceEvent> = {
  name: 'instance',
  initial: { canceled: false, recipients: Map() },
  evolve: (instance, event) => ({ ...instance, ...changedBy(instance, event) }),
};

function changedBy(instance: Instance, event: Recorded<InstanceEvent>): Partial<Instance> {
  const at = Date.parse(event.occurredAt);
  switch (event.type) {
    case 'InstanceCreated':
      return { terms: event.data };
    case 'RecipientsFixed': {
      const { type, rosterRevision } = event.data;
      return { ...add(instance, event.data), fixed: { content: { ...event.text, type }, rosterRevision } };
    }
    case 'RecipientsAdded':
      return add(instance, event.data);
    case 'RecipientsCanceled':
      return change(instance, event.data.personIds, {
        progress: 'canceled',
        cancelReason: event.data.reason,
      });
    case 'RecipientsRestored':
      return change(instance, event.data.personIds, { progress: 'open', cancelReason: undefined });
    case 'InstanceCanceled': {
      const owing = instance.recipients.filter(({ progress }) => progress === 'open').keys();
      return {
        ...change(instance, owing, { progress: 'canceled', cancelReason: event.data.reason }),
        canceled: true,
      };
    }
    case 'ResendRequested':
      return change(instance, event.data.personIds, ({ progress }) => ({
        delivery: 'queued',
        wantsLink: progress === 'submitted',
      }));
    case 'EmailSent':
      return change(instance, [event.data.personId], afterMailing(event.data, at, event.data.transport));
    case 'EmailFailed':
      return change(instance, [event.data.personId], afterMailing(event.data, at));
    case 'MailNeverLeft':
      return change(instance, event.data.personIds, { delivery: 'failed' });
    case 'WorkSubmitted':
      return change(instance, [event.data.personId], {
        progress: 'submitted',
        submittedAt: at,
        answer: event.personal?.answer,
      });
  }
}

function add(
  instance: Instance,
  { personIds, dueDate }: { personIds: string[]; dueDate: string },
): Partial<Instance> {
  const recipient: Recipient = {
    progress: 'open',
    delivery: 'queued',
    dueAt: Date.parse(dueDate),
    mailings: 0,
  };
  return { recipients: instance.recipients.merge(personIds.map((id) => [id, recipient])) };
}

function change(
  instance: Instance,
  personIds: Iterable<string>,
  changes: Partial<Recipient> | ((recipient: Recipient) => Partial<Recipient>),
): Partial<Instance> {
  const recipients = instance.recipients.withMutations((draft) => {
    for (const id of personIds) {
      const recipient = recipientOf(instance, id);
      draft.set(id, { ...recipient, ...(typeof changes === 'function' ? changes(recipient) : changes) });
    }
  });
  return { recipients };
}

function afterMailing(
  { kind, sequence, linkGeneration }: Mailing,
  at: number,
  transport?: Transport,
): Partial<Recipient> {
  const mailings = sequence + 1;
  if (kind === 'reminder') return { mailings, remindedAt: at };
  if (kind === 'overdue') return { mailings, toldOverdue: true };
  return { mailings, delivery: transport ? 'sent' : 'failed', mailed: { at, linkGeneration, transport } };
}

export function termsOf(instance: Instance): Terms {
  if (!instance.terms) throw new NotFound('Homework');
  return instance.terms;
}

export function recipientOf(instance: Instance, personId: string): Recipient {
  const recipient = instance.recipients.get(personId);
  if (!recipient) throw new NotFound('Recipient');
  return recipient;
}
