import { formatZonedTime } from '@chalkpost/contract';
import { Invalid, inZone, readDueTime, Refusal, toIso } from '@chalkpost/rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { recipientOf, recipientsWho, termsOf, type Instance } from '../instances/instance.rules';

/** A new due date, or so many calendar days more. */
export interface Extension {
  dueDate?: string;
  days?: number;
}

/** `zone` is the teacher's now, in which they wrote the date. */
interface Context {
  zone: string;
  now: number;
}

export function extend(
  instance: Instance,
  personId: string,
  extension: Extension,
  context: Context,
): InstanceEvent[] {
  const { progress, dueAt } = recipientOf(instance, personId);
  if (progress === 'done' || progress === 'canceled')
    throw new Refusal('nothing-owed', 'They do not owe this homework');
  const extended = laterDue(instance, dueAt, extension, context);
  if (extended === dueAt) return [];
  return [{ type: 'RecipientsExtended', data: { personIds: [personId], dueDate: toIso(extended) } }];
}

/**
 * Moves the instance's own due time, and that of all who have not been given longer already. That includes those who do
 * not owe it now, since they may hand in again or rejoin. Only those who do are mailed. With `personIds`, it
 * moves only theirs, and the instance keeps its own.
 */
export function extendAll(
  instance: Instance,
  extension: Extension & { personIds?: string[] },
  context: Context,
): InstanceEvent[] {
  const dueAt = Date.parse(termsOf(instance).dueDate);
  if (instance.canceled) throw new Refusal('homework-canceled', 'Canceled homework cannot be extended');
  const extended = laterDue(instance, dueAt, extension, context);
  if (extended === dueAt) return [];
  const dueDate = toIso(extended);
  const personIds = recipientsWho(instance, (recipient) => recipient.dueAt < extended, extension.personIds);
  const moved: InstanceEvent[] = extension.personIds ? [] : [{ type: 'InstanceExtended', data: { dueDate } }];
  return personIds.length > 0
    ? [...moved, { type: 'RecipientsExtended', data: { personIds, dueDate } }]
    : moved;
}

function laterDue(instance: Instance, dueAt: number, extension: Extension, context: Context): number {
  const extended = newDueTime(instance, dueAt, extension, context);
  if (extended >= dueAt) return extended;
  const [wanted, present] = [extended, dueAt].map((time) => formatZonedTime(time, context.zone));
  throw new Refusal('not-later', `The new due date, ${wanted}, must be after the present one, ${present}`);
}

/** Days are added on the calendar, so 18:00 stays 18:00 across a change of the clocks. */
export function newDueTime(
  instance: Instance,
  from: number,
  { dueDate, days }: Extension,
  { zone, now }: Context,
): number {
  if ((dueDate === undefined) === (days === undefined)) throw new Invalid('Give either dueDate or days');
  const time = dueDate
    ? readDueTime(dueDate, zone)
    : inZone(from, termsOf(instance).timeZone).plus({ days }).toMillis();
  if (time > now) return time;
  throw new Refusal('due-date-passed', `The new due date, ${formatZonedTime(time, zone)}, has passed`);
}
