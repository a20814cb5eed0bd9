import { DAY, inZone } from '@chalkpost/rules';
import type { DateTime } from 'luxon';
import type { InstanceTerms } from '../instances/instance-events.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { MISSED_AFTER, type StatusFacts } from '../recipients/status.rules';

const FIRST_HOUR = 8;
const LAST_HOUR = 20;
const STILL_FRESH = 15 * 60_000;

export type ReminderTerms = Pick<InstanceTerms, 'timeZone' | 'remindersEnabled' | 'reminderFrequencyDays'>;
export type Remindable = StatusFacts & Pick<Recipient, 'lastMessageAt'> & { mailed?: { at: number } };

/** A reminder that the teacher asks for goes at once. If it is held up, it waits for the daytime like any other. */
export function whenToRemind({ timeZone }: ReminderTerms, askedAt: number, now: number): number {
  return now - askedAt < STILL_FRESH ? now : inDaytime(inZone(now, timeZone)).toMillis();
}

interface Reminder {
  kind: 'reminder' | 'overdue';
  at: number;
}

export function nextReminder(terms: ReminderTerms, recipient: Remindable, now: number): Reminder | undefined {
  return scheduleReminder(terms, withoutFutureMail(terms, recipient, now), now);
}

/** Mail that is dated more than a day ahead was sent while the clock was wrong, and must not silence the reminders. */
export function withoutFutureMail(terms: ReminderTerms, recipient: Remindable, now: number): Remindable {
  const isAhead = (time = 0): boolean => time > now + DAY;
  const lastMessageAt = isAhead(recipient.lastMessageAt) ? undefined : recipient.lastMessageAt;
  const overARoundAgo = now - (terms.reminderFrequencyDays + 1) * DAY;
  const mailed = isAhead(recipient.mailed?.at) ? { at: lastMessageAt ?? overARoundAgo } : recipient.mailed;
  return { ...recipient, lastMessageAt, mailed };
}

/**
 * Every N calendar days from the homework mail until the due time, then one overdue notice, and
 * only in the daytime. It looks forward from the last message and from now, so that an outage
 * leaves one reminder to send and never a backlog.
 */
export function scheduleReminder(
  terms: ReminderTerms,
  recipient: Remindable,
  now: number,
): Reminder | undefined {
  const { mailed, dueAt, progress, expectsWork } = recipient;
  if (progress !== 'open' || !expectsWork) return undefined;
  if (!terms.remindersEnabled || recipient.delivery !== 'sent' || !mailed) return undefined;
  const notBefore = (time: number): number =>
    inDaytime(inZone(Math.max(time, now), terms.timeZone)).toMillis();

  const reminderAt = notBefore(nextRound(terms, mailed.at, recipient.lastMessageAt));
  if (reminderAt < dueAt) return { kind: 'reminder', at: reminderAt };

  // Any message that was sent after the due time has said so itself.
  if (Math.max(mailed.at, recipient.lastMessageAt ?? 0) > dueAt) return undefined;
  const noticeAt = notBefore(dueAt + 1);
  return noticeAt < dueAt + MISSED_AFTER ? { kind: 'overdue', at: noticeAt } : undefined;
}

/** The first round that falls on a later day than the last reminder. */
function nextRound(
  { timeZone, reminderFrequencyDays }: ReminderTerms,
  mailedAt: number,
  lastMessageAt?: number,
): number {
  const start = inZone(mailedAt, timeZone);
  const quietUntil =
    lastMessageAt === undefined ? mailedAt : inZone(lastMessageAt, timeZone).endOf('day').toMillis();
  for (let round = 1; ; round++) {
    const at = inDaytime(start.plus({ days: round * reminderFrequencyDays })).toMillis();
    if (at > quietUntil) return at;
  }
}

function inDaytime(time: DateTime): DateTime {
  if (time.hour >= FIRST_HOUR && time.hour < LAST_HOUR) return time;
  const day = time.hour < FIRST_HOUR ? time : time.plus({ days: 1 });
  return day.set({ hour: FIRST_HOUR }).startOf('hour');
}
