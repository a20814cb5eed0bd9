import { addDays } from '@chalkpost/contract';
import { DAY, inZone } from '@chalkpost/rules';
import type { DateTime } from 'luxon';
import type { AccountEvent, NotificationOutcome } from '../account/account-events.rules';
import type { OpenAccount } from '../account/account-state.rules';

const HOUR = 8;
/** After downtime, a report that is later than this would be followed by the next almost at once. */
const STALE_AFTER = 5 * DAY;

export interface ReportWeek {
  /** The Monday's date. It names the report in every zone, so a change of zone cannot repeat one. */
  week: string;
  dueAt: number;
  lastWeekStart: number;
  start: number;
  end: number;
}

/** The report that is due now, whether or not it has anything to say. Only the newest is ever due. */
export function reportOwed(account: OpenAccount, now: number): ReportWeek | undefined {
  const monday = lastReportTime(now, account.profile.timeZone);
  const [week, dueAt] = [monday.toFormat('yyyy-MM-dd'), monday.toMillis()];
  const wanted = dueAt > (account.wantedSince.report ?? Infinity);
  if (!wanted || isReported(account, week) || now >= dueAt + STALE_AFTER) return undefined;
  const midnight = (weeks: number): number => monday.plus({ weeks }).startOf('day').toMillis();
  return { week, dueAt, lastWeekStart: midnight(-1), start: midnight(0), end: midnight(1) };
}

/** The first Monday 08:00 in the teacher's zone after `time`. */
export function nextReportTime({ profile }: OpenAccount, time: number): number {
  return lastReportTime(time, profile.timeZone).plus({ weeks: 1 }).toMillis();
}

export function recordReport(
  account: OpenAccount,
  week: string,
  outcome: NotificationOutcome,
): AccountEvent[] {
  return isReported(account, week) ? [] : [{ type: 'WeekReported', data: { week, outcome } }];
}

/** A change of zone moves the week by one at most. A report that is further ahead came from a wrong clock. */
function isReported({ lastWeekReported = '' }: OpenAccount, week: string): boolean {
  return week <= lastWeekReported && lastWeekReported <= addDays(week, 7);
}

function lastReportTime(time: number, zone: string): DateTime {
  const monday = inZone(time, zone).startOf('week').set({ hour: HOUR });
  return monday.toMillis() <= time ? monday : monday.minus({ weeks: 1 });
}
