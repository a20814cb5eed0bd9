import { daysFrom, DEFAULT_DAYS_TO_DO, USUAL_REMINDER_DAYS, wallTime, weekdayOf } from '@chalkpost/contract';
import { dateAt } from '@chalkpost/rules';

export interface PastSending {
  id: string;
  title: string;
  groupIds: string[];
  /** Empty if it went to groups. */
  personIds: string[];
  runId: string | null;
  createdAt: Date;
  leavesAt: Date;
  dueDate: Date;
  timeZone: string;
  remindersEnabled: boolean;
  reminderFrequencyDays: number;
  assignmentId: string;
  writtenAt: Date;
  isReusable: boolean;
}

export interface UsualTerms {
  daysToDo: number;
  dueTime: string;
  reminderDays: number;
  keep: boolean;
}

export interface UsualDay {
  weekday: number | null;
  weeksLater: number;
}

const COUNTED = 10;
const COUNTED_FOR_GROUP = 5;

/** Homework that was sent this soon after it was stored was written in order to be sent. */
const WRITTEN_WITHIN = 60_000;

/** Like every list of sendings in this file, `sendings` is newest first. */
export function usualTerms(sendings: PastSending[]): UsualTerms {
  const recent = sendings.filter(wasSetByHand).slice(0, COUNTED);
  return {
    daysToDo: commonest(recent.map(daysGiven)) ?? DEFAULT_DAYS_TO_DO,
    dueTime: commonest(recent.map(dueTimeOf)) ?? '23:59',
    reminderDays:
      commonest(recent.map((one) => (one.remindersEnabled ? one.reminderFrequencyDays : 0))) ??
      USUAL_REMINDER_DAYS,
    keep: usuallyKeeps(sendings),
  };
}

/** A group has a usual weekday only if most of its last sendings were due on it. */
export function usualDayOf(groupId: string, sendings: PastSending[]): UsualDay {
  const recent = sendings
    .filter((one) => wasSetByHand(one) && one.groupIds.includes(groupId))
    .slice(0, COUNTED_FOR_GROUP);
  const weekday = commonest(recent.map(dueWeekday));
  const onThatDay = recent.filter((one) => dueWeekday(one) === weekday);
  if (weekday === undefined || onThatDay.length * 2 <= recent.length) return { weekday: null, weeksLater: 0 };
  const weeks = onThatDay.map((one) => Math.max(0, Math.floor((daysGiven(one) - 1) / 7)));
  return { weekday, weeksLater: commonest(weeks) ?? 0 };
}

/**
 * Each person's newest sending. A tutor sends after a weekly lesson, so those who last got homework on this
 * weekday of an earlier week come first: by time alone they would be the last of all.
 */
export function lastSendings(sendings: PastSending[], now: number): [personId: string, PastSending][] {
  const newest = new Map<string, PastSending>();
  for (const sending of sendings)
    for (const personId of sending.personIds) if (!newest.has(personId)) newest.set(personId, sending);

  const hasLessonToday = ({ createdAt, timeZone }: PastSending): boolean =>
    [7, 14].includes(daysFrom(dateAt(createdAt.getTime(), timeZone), dateAt(now, timeZone)));
  return [...newest].sort(
    ([, one], [, other]) => Number(hasLessonToday(other)) - Number(hasLessonToday(one)),
  );
}

/** A note for one pupil is seldom worth keeping, and says nothing of what a teacher does with a class's homework. */
function usuallyKeeps(sendings: PastSending[]): boolean {
  const written = sendings.filter(
    (one) => wasSetByHand(one) && one.createdAt.getTime() - one.writtenAt.getTime() < WRITTEN_WITHIN,
  );
  const telling = sendings.some(isToGroups) ? written.filter(isToGroups) : written;
  const kept = new Map(telling.map(({ assignmentId, isReusable }) => [assignmentId, isReusable]));
  return commonest([...kept.values()].slice(0, COUNTED)) ?? true;
}

function wasSetByHand({ runId }: PastSending): boolean {
  return runId === null;
}

function isToGroups({ groupIds }: PastSending): boolean {
  return groupIds.length > 0;
}

function daysGiven({ leavesAt, dueDate, timeZone }: PastSending): number {
  return Math.max(0, daysFrom(dateAt(leavesAt.getTime(), timeZone), dateAt(dueDate.getTime(), timeZone)));
}

function dueWeekday({ dueDate, timeZone }: PastSending): number {
  return weekdayOf(dateAt(dueDate.getTime(), timeZone));
}

function dueTimeOf({ dueDate, timeZone }: PastSending): string {
  return wallTime(dueDate.getTime(), timeZone).time;
}

/** Of equally common values, the one that comes first. */
function commonest<Value>(values: Value[]): Value | undefined {
  const count = (value: Value): number => values.filter((other) => other === value).length;
  return values.toSorted((one, other) => count(other) - count(one))[0];
}
