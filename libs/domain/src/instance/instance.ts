import { Map } from 'immutable';
import { expectsWork, type AssignmentContent, type AssignmentType } from '../assignment/assignment';
import { NotFound } from '../refusals';
import type { Recorded, StreamKind } from '../stream';
import { monthKey } from '../time';
import { changedFor } from './evolve-recipient';
import type { InstanceEvent, Terms } from './instance-events';
import { newRecipient, type Recipient } from './recipient';

export interface Instance {
  revision: number;
  terms?: Terms;
  /** When it is due to leave, if it was scheduled. */
  leavesAt?: number;
  /** Set once the recipients are fixed. Later edits of the assignment do not reach it. */
  fixed?: { content: AssignmentContent; rosterRevision: number };
  canceled: boolean;
  /** The last time that it was held past a due time, and the last hold that the teacher was told of. */
  hold?: { dueDate: string; revision: number; at: number };
  holdAnnounced?: number;
  /** The months in which it has been due to leave. The last is the one that it counts in. */
  months: string[];
  /** The times during which it was past due, before an extension. */
  lapses: { from: number; until: number }[];
  recipients: Map<string, Recipient>;
}

export const instanceStream: StreamKind<Instance, InstanceEvent> = {
  name: 'instance',
  initial: { revision: -1, canceled: false, months: [], lapses: [], recipients: Map() },
  evolve: (instance, event) => ({ ...instance, ...changedBy(instance, event), revision: event.revision }),
};

function changedBy(instance: Instance, event: Recorded<InstanceEvent>): Partial<Instance> {
  const at = Date.parse(event.occurredAt);
  switch (event.type) {
    case 'InstanceCreated':
      return {
        terms: event.data,
        leavesAt: timeOfLeaving(event.data, at),
        months: [monthOfLeaving(event.data, at)],
      };
    case 'InstanceRescheduled':
      return {
        terms: { ...termsOf(instance), ...event.data },
        leavesAt: timeOfLeaving(event.data, at),
        months: [...instance.months, monthOfLeaving(event.data, at)],
      };
    case 'HomeworkHeld':
      return {
        ...change(instance, event.data.personIds, event),
        hold: { dueDate: event.data.dueDate, revision: event.revision, at },
      };
    case 'HoldAnnounced':
      return { holdAnnounced: event.data.asOf };
    case 'InstanceExtended': {
      const lapse = { from: Date.parse(termsOf(instance).dueDate), until: at };
      return {
        terms: { ...termsOf(instance), ...event.data },
        lapses: lapse.from < lapse.until ? [...instance.lapses, lapse] : instance.lapses,
      };
    }
    case 'RecipientsFixed': {
      const { type, rosterRevision } = event.data;
      return {
        ...add(instance, event.data, Math.min(instance.leavesAt ?? at, at)),
        fixed: { content: { ...event.text, type }, rosterRevision },
      };
    }
    case 'RecipientsAdded':
      return add(instance, event.data, at);
    case 'InstanceCanceled': {
      const owing = instance.recipients.filter(({ progress }) => progress === 'open').keys();
      return { ...change(instance, owing, event), canceled: true };
    }
    default:
      return change(instance, peopleIn(event), event);
  }
}

/** The recipients whom an event names. */
export function peopleIn({ type, data }: InstanceEvent): string[] {
  if ('personIds' in data) return data.personIds;
  return type !== 'InstanceCreated' && 'personId' in data && data.personId ? [data.personId] : [];
}

function add(
  instance: Instance,
  { personIds, dueDate, type }: { personIds: string[]; dueDate: string; type: AssignmentType },
  queuedAt: number,
): Partial<Instance> {
  const recipient = newRecipient(dueDate, expectsWork(type), queuedAt);
  return { recipients: instance.recipients.merge(personIds.map((id) => [id, recipient])) };
}

function change(
  instance: Instance,
  personIds: Iterable<string>,
  event: Recorded<InstanceEvent>,
): Partial<Instance> {
  const recipients = instance.recipients.withMutations((draft) => {
    for (const id of personIds) {
      const recipient = recipientOf(instance, id);
      draft.set(id, { ...recipient, ...changedFor(recipient, event) });
    }
  });
  return { recipients };
}

export function termsOf(instance: Instance): Terms {
  if (!instance.terms) throw new NotFound('Homework');
  return instance.terms;
}

/** The month, such as 2027-03, in which a sending with these terms is to leave. */
export function monthOfLeaving({ scheduledSendDate }: Pick<Terms, 'scheduledSendDate'>, now: number): string {
  return monthKey(scheduledSendDate ? Date.parse(scheduledSendDate) : now);
}

function timeOfLeaving(
  { scheduledSendDate }: Pick<Terms, 'scheduledSendDate'>,
  now: number,
): number | undefined {
  return scheduledSendDate ? Math.max(Date.parse(scheduledSendDate), now) : undefined;
}

export function sentContentOf(instance: Instance): AssignmentContent {
  if (!instance.fixed) throw new NotFound('Homework');
  return instance.fixed.content;
}

export function recipientOf(instance: Instance, personId: string): Recipient {
  const recipient = instance.recipients.get(personId);
  if (!recipient) throw new NotFound('Recipient');
  return recipient;
}

/** For what the teacher does to all at once: the ids of the recipients who match. */
export function recipientsWho(
  instance: Instance,
  match: (recipient: Recipient, personId: string) => boolean,
): string[] {
  termsOf(instance);
  return [...instance.recipients.filter(match).keys()].sort();
}
