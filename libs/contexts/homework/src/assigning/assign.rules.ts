import { formatZonedTime, limits, USUAL_REMINDER_DAYS } from '@chalkpost/contract';
import type { Roster } from '@chalkpost/roster/rules';
import { inZone, readDueTime, readSendTime, Refusal, toIso, withChanges } from '@chalkpost/rules';
import type { AuthoredContent } from '../assignments/assignment.rules';
import { isHeldUnsent } from '../holds/hold.rules';
import type { InstanceEvent, InstanceTerms } from '../instances/instance-events.rules';
import { sentContentOf, termsOf, type Instance } from '../instances/instance.rules';
import { noScheme, schemeChange, schemeOf } from '../marking/mark-scheme.rules';
import { audienceOf, readAudience } from './audience.rules';

export interface AssignInput {
  assignmentId: string;
  personId?: string;
  personIds?: string[];
  groupIds?: string[];
  dueDate: string;
  scheduledSendDate?: string;
  remindersEnabled?: boolean;
  reminderFrequencyDays?: number;
}

export interface AssignContext {
  content: AuthoredContent;
  roster: Roster;
  timeZone: string;
  now: number;
}

export function assign(instance: Instance, input: AssignInput, context: AssignContext): InstanceEvent[] {
  if (instance.terms) return [];
  const { content, roster, timeZone, now } = context;
  const terms: InstanceTerms = {
    assignmentId: input.assignmentId,
    ...readAudience(input, roster),
    ...readDates(input, timeZone, now),
    timeZone,
    ...readReminders(input),
  };
  const created: InstanceEvent = { type: 'InstanceCreated', data: terms };
  return terms.scheduledSendDate ? [created] : [created, ...recipientsFixed(terms, content, roster)];
}

/** Only until it is sent. What is not given stays, and a send date of null means now. */
export function reschedule(
  instance: Instance,
  given: { dueDate?: string; scheduledSendDate?: string | null },
  { zone, now }: { zone: string; now: number },
): Extract<InstanceEvent, { type: 'InstanceRescheduled' }>[] {
  const terms = termsOf(instance);
  if (instance.canceled) throw new Refusal('homework-canceled', 'Canceled homework cannot be rescheduled');
  if (instance.fixed)
    throw new Refusal('already-sent', 'This homework has been sent. You can still extend it.');
  const kept = isHeldUnsent(instance) ? null : terms.scheduledSendDate;
  const { dueDate = terms.dueDate, scheduledSendDate = kept } = given;
  const dates = readDates({ dueDate, scheduledSendDate: scheduledSendDate ?? undefined }, zone, now);
  // Times that were settled in the teacher's new zone must not be moved there once more.
  const data = zone !== terms.timeZone ? { ...dates, timeZone: zone } : dates;
  return withChanges(terms, dates) ? [{ type: 'InstanceRescheduled', data }] : [];
}

type Reminders = Pick<InstanceTerms, 'remindersEnabled' | 'reminderFrequencyDays'>;

export function readReminders({
  remindersEnabled = true,
  reminderFrequencyDays = USUAL_REMINDER_DAYS,
}: Partial<Reminders>): Reminders {
  return { remindersEnabled, reminderFrequencyDays };
}

function readDates(
  input: Pick<AssignInput, 'dueDate' | 'scheduledSendDate'>,
  zone: string,
  now: number,
): Pick<InstanceTerms, 'dueDate' | 'scheduledSendDate'> {
  const dueAt = readDueTime(input.dueDate, zone);
  const askedFor = input.scheduledSendDate === undefined ? now : readSendTime(input.scheduledSendDate, zone);
  // Earlier today means "now". An earlier day is more likely a slip, and mail cannot be called back.
  if (askedFor < inZone(now, zone).startOf('day').toMillis()) {
    throw new Refusal('send-date-passed', `The send date, ${formatZonedTime(askedFor, zone)}, has passed`);
  }
  const sendAt = Math.max(askedFor, now);
  if (dueAt <= sendAt) {
    throw new Refusal(
      'due-before-send',
      `The due date, ${formatZonedTime(dueAt, zone)}, must be after the send date, ${formatZonedTime(sendAt, zone)}`,
    );
  }
  return { dueDate: toIso(dueAt), scheduledSendDate: sendAt > now ? toIso(sendAt) : null };
}

export function recipientsFixed(
  terms: InstanceTerms,
  { type, scheme = noScheme, ...text }: AuthoredContent,
  roster: Roster,
  audience = audienceOf(terms, roster),
): InstanceEvent[] {
  // Groups can outgrow one append while an instance waits. `advance` then adds the rest in parts.
  const personIds = audience.slice(0, limits.recipients);
  const data = { personIds, dueDate: terms.dueDate, rosterRevision: roster.revision, type };
  return [{ type: 'RecipientsFixed', data, text }, ...schemeChange(noScheme, scheme)];
}

export function recipientsAdded(
  instance: Instance,
  personIds: string[],
  dueDate: string,
): Extract<InstanceEvent, { type: 'RecipientsAdded' }> {
  const { maxScore } = schemeOf(instance);
  const data = { personIds, dueDate, type: sentContentOf(instance).type };
  return { type: 'RecipientsAdded', data: maxScore === null ? data : { ...data, maxScore } };
}
