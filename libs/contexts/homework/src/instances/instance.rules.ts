import { monthKey, NotFound, toIso, type Recorded, type StreamKind } from '@chalkpost/rules';
import { Map } from 'immutable';
import {
  expectsWork,
  type AssignmentContent,
  type AssignmentType,
  type AuthoredContent,
} from '../assignments/assignment.rules';
import type { MarkScheme } from '../marking/mark-scheme.rules';
import { groupIdOf, type GroupMark } from '../marking/mark-sheet.rules';
import { recipientsAfterMerge } from '../merging/merge-recipients.rules';
import { evolveRecipient } from '../recipients/evolve-recipient.rules';
import { recipientChangeOf } from '../recipients/recipient-change.rules';
import { newRecipient, type Recipient } from '../recipients/recipient.rules';
import type { CorrectionIds, InstanceEvent, InstanceTerms } from './instance-events.rules';

export type SentContent = AssignmentContent & CorrectionIds;

export interface Instance {
  revision: number;
  terms?: InstanceTerms;
  /** When it is due to be sent, if it was scheduled. */
  sendsAt?: number;
  /** Set once the recipients are fixed. Its text then changes only by a correction. */
  fixed?: { content: SentContent; rosterRevision: number };
  /** Each text that students have had, oldest first, with the revision that brought it. */
  texts: { revision: number; content: SentContent }[];
  /** From a correction before it was sent. It is sent with this, in place of its assignment's text. */
  unsentContent?: AssignmentContent;
  corrections: number;
  scheme?: MarkScheme;
  /** What the teacher gave to groups of equal answers. */
  groupMarks: Map<string, GroupMark>;
  canceled: boolean;
  /** The last time that it was held past a due time, and the last hold that the teacher was notified of. */
  hold?: { dueDate: string; revision: number; at: number };
  holdAnnounced?: number;
  /** The months in which it has been due to be sent. The last is the one that it counts in. */
  months: string[];
  /** The times during which it was past due, before an extension. */
  lapses: { from: number; until: number }[];
  recipients: Map<string, Recipient>;
}

export const instanceStream: StreamKind<Instance, InstanceEvent> = {
  name: 'instance',
  initial: {
    revision: -1,
    canceled: false,
    texts: [],
    corrections: 0,
    groupMarks: Map(),
    months: [],
    lapses: [],
    recipients: Map(),
  },
  evolve: (instance, event) => ({ ...instance, ...changedBy(instance, event), revision: event.revision }),
};

function changedBy(instance: Instance, event: Recorded<InstanceEvent>): Partial<Instance> {
  const at = Date.parse(event.occurredAt);
  switch (event.type) {
    case 'InstanceCreated':
      return {
        terms: event.data,
        sendsAt: sendTimeOf(event.data, at),
        months: [sendMonthOf(event.data, at)],
      };
    case 'InstanceRescheduled':
      return {
        terms: { ...termsOf(instance), ...event.data },
        sendsAt: sendTimeOf(event.data, at),
        months: [...instance.months, sendMonthOf(event.data, at)],
      };
    case 'HomeworkHeld':
      return {
        ...change(instance, event.data.personIds, event),
        hold: { dueDate: event.data.dueDate, revision: event.revision, at },
      };
    case 'HoldAnnounced':
      return { holdAnnounced: event.data.asOf };
    case 'InstanceExtended':
      return withDueDate(instance, event.data.dueDate, at);
    case 'InstanceCorrected':
      return { ...corrected(instance, event, at), corrections: instance.corrections + 1 };
    case 'RecipientsFixed': {
      const { type, rosterRevision } = event.data;
      const content = { ...event.text, type };
      return {
        ...add(instance, event.data, Math.min(instance.sendsAt ?? at, at)),
        fixed: { content, rosterRevision },
        texts: [{ revision: event.revision, content }],
      };
    }
    case 'RecipientsAdded':
      return add(instance, event.data, at);
    case 'MarkSchemeSet':
      return { scheme: event.text };
    case 'AnswersMarked': {
      const { mark, ...answer } = event.text;
      const id = groupIdOf(answer);
      return {
        groupMarks: mark ? instance.groupMarks.set(id, { ...answer, mark }) : instance.groupMarks.delete(id),
      };
    }
    case 'MarksReleased': {
      const { recipients = instance.recipients } = change(instance, event.data.personIds, event);
      const returning = event.data.returning.map(
        (id) => [id, { ...recipientOf({ ...instance, recipients }, id), isReleased: true }] as const,
      );
      return { recipients: recipients.merge(Map(returning)) };
    }
    case 'RecipientsMerged':
      return { recipients: recipientsAfterMerge(instance.recipients, event.data) };
    case 'InstanceCanceled': {
      const owing = instance.recipients.filter(({ progress }) => progress === 'open').keys();
      return { ...change(instance, owing, event), canceled: true };
    }
    default:
      return change(instance, peopleIn(event), event);
  }
}

function withDueDate(instance: Instance, dueDate: string, at: number): Partial<Instance> {
  const lapse = { from: Date.parse(termsOf(instance).dueDate), until: at };
  return {
    terms: { ...termsOf(instance), dueDate },
    lapses: lapse.from < lapse.until ? [...instance.lapses, lapse] : instance.lapses,
  };
}

function corrected(
  instance: Instance,
  event: Recorded<Extract<InstanceEvent, { type: 'InstanceCorrected' }>>,
  at: number,
): Partial<Instance> {
  const { type, parts, dueDate } = event.data;
  const content = { ...event.text, type };
  if (!instance.fixed) return { unsentContent: content };
  return {
    ...(dueDate && withDueDate(instance, dueDate, at)),
    ...(parts.length > 0 && {
      ...change(instance, instance.recipients.keys(), event),
      fixed: { ...instance.fixed, content },
      texts: [...instance.texts, { revision: event.revision, content }],
    }),
  };
}

/** The recipients whom an event names. */
export function peopleIn({ type, data }: InstanceEvent): string[] {
  if (type === 'InstanceCreated') return [];
  if ('personIds' in data) return data.personIds;
  return 'personId' in data && data.personId ? [data.personId] : [];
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
  const shared = recipientChangeOf(event);
  const granted = grantedDueTime(instance, event);
  const recipients = instance.recipients.withMutations((draft) => {
    for (const id of personIds) {
      const recipient = evolveRecipient(recipientOf(instance, id), event, shared);
      draft.set(id, granted ? { ...recipient, grantedDueAt: granted } : recipient);
    }
  });
  return { recipients };
}

/** An extension for all repeats the date that the instance itself has just been given, which is granted to nobody. */
function grantedDueTime({ terms }: Instance, { type, data }: InstanceEvent): number | undefined {
  const dueDate = (type === 'RecipientsExtended' && data.dueDate) || (type === 'WorkReviewed' && data.redoBy);
  return dueDate && dueDate !== terms?.dueDate ? Date.parse(dueDate) : undefined;
}

export function termsOf(instance: Instance): InstanceTerms {
  if (!instance.terms) throw new NotFound('Homework');
  return instance.terms;
}

/** The month, such as 2027-03, in which an instance with these terms is to be sent. */
export function sendMonthOf(
  { scheduledSendDate }: Pick<InstanceTerms, 'scheduledSendDate'>,
  now: number,
): string {
  return monthKey(scheduledSendDate ? Date.parse(scheduledSendDate) : now);
}

function sendTimeOf(
  { scheduledSendDate }: Pick<InstanceTerms, 'scheduledSendDate'>,
  now: number,
): number | undefined {
  return scheduledSendDate ? Math.max(Date.parse(scheduledSendDate), now) : undefined;
}

/** Undefined while the instance waits and takes its assignment's newest text. */
export function ownContentOf({
  fixed,
  unsentContent,
  scheme,
}: Instance): (SentContent & AuthoredContent) | undefined {
  const content = fixed?.content ?? unsentContent;
  return content && scheme ? { ...content, scheme } : content;
}

/** The state once these events have been appended, for a rule whose later events depend on its earlier ones. */
export function instanceAfter(instance: Instance, events: InstanceEvent[], now: number): Instance {
  const occurredAt = toIso(now);
  return events.reduce(
    (state, event) => instanceStream.evolve(state, { ...event, revision: state.revision + 1, occurredAt }),
    instance,
  );
}

export function sentContentOf(instance: Instance): SentContent {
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
  among: Iterable<string> = instance.recipients.keys(),
): string[] {
  termsOf(instance);
  return [...new Set(among)].filter((id) => match(recipientOf(instance, id), id)).sort();
}
