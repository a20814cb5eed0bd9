import type { DateTime } from 'luxon';
import { inZone } from '../time';
import type { Recipient } from './instance';
import type { Terms } from './instance-events';
import { MISSED_AFTER } from './status';

const FIRST_HOUR = 8;
const LAST_HOUR = 20;

/**
 * Every N calendar days from the homework mail until the due time, then one overdue notice, and
 * only in the daytime. It looks forward from the last message and from now, so that an outage
 * leaves one reminder to send and never a backlog.
 */
export function nextReminder(
  terms: Terms,
  recipient: Recipient,
  now: number,
): { kind: 'reminder' | 'overdue'; at: number } | undefined {
  const { mailed, dueAt } = recipient;
  if (!terms.remindersEnabled || recipient.delivery !== 'sent' || !mailed) return undefined;
  const notBefore = (time: number): number =>
    inDaytime(inZone(Math.max(time, now), terms.timeZone)).toMillis();

  const reminderAt = notBefore(nextRound(terms, mailed.at, recipient.remindedAt));
  if (reminderAt < dueAt) return { kind: 'reminder', at: reminderAt };

  // Homework that was mailed after its due time has said so itself.
  if (recipient.toldOverdue || mailed.at > dueAt) return undefined;
  const noticeAt = notBefore(dueAt + 1);
  return noticeAt < dueAt + MISSED_AFTER ? { kind: 'overdue', at: noticeAt } : undefined;
}

/** The first round that falls on a later day than the last reminder. */
function nextRound(
  { timeZone, reminderFrequencyDays }: Terms,
  mailedAt: number,
  remindedAt?: number,
): number {
  const start = inZone(mailedAt, timeZone);
  const quietUntil =
    remindedAt === undefined ? mailedAt : inZone(remindedAt, timeZone).endOf('day').toMillis();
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
