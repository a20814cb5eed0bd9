import { section, type ReportWeek } from '@chalkpost/accounts';
import {
  counted,
  formatCount,
  formatDay,
  formatRange,
  wallTime,
  zoneName,
  type WallTime,
} from '@chalkpost/contract';
import type { Letter, Section } from '@chalkpost/mail';
import type { Excerpt, WeekView } from './week-queries';

/**
 * Unreviewed or undelivered work does not count as news. It may stay so for good, and would cause the same
 * mail every week.
 */
export function hasNews({ sent, handedIn, overdue, due }: WeekView): boolean {
  return [sent, handedIn, overdue, due].some(({ total }) => total > 0);
}

export function reportLetter(
  { sent, handedIn, overdue, undelivered, toReview, due }: WeekView,
  { lastWeekStart, start }: ReportWeek,
  zone: string,
  publicUrl: string,
): Omit<Letter, 'greeting'> {
  const at = (time: Date | number): WallTime => wallTime(Number(time), zone);
  const day = (time: Date): string => formatDay(at(time).date, { year: false });
  const dates = formatRange(at(lastWeekStart).date, at(start - 1).date);
  return {
    subject: `Your weekly report: ${dates}`,
    lead: `Here is how homework went in the week of ${dates}, and what is due this week.`,
    action: { label: 'Open Chalkpost', url: `${publicUrl}/` },
    sections: [
      list(
        'Sent last week',
        sent,
        ({ title, count, assigned }) =>
          `${title}: to ${count < assigned ? `${formatCount(count)} of ` : ''}${counted(assigned, 'person', 'people')}`,
      ),
      list('Handed in last week', handedIn, (row) => `${row.title}: ${punctuality(row)}`),
      list('Overdue', overdue, (row) => `${row.fullName}: ${row.title}, due ${day(row.dueDate)}`),
      list('Not delivered', undelivered, ({ fullName, title }) => `${fullName}: ${title}`),
      list('Awaiting your review', toReview, ({ title, count }) => `${title}: ${counted(count, 'hand-in')}`),
      list(
        'Due this week',
        due,
        (row) => `${row.title}: ${day(row.dueDate)}, ${at(row.dueDate).time}, ${outlook(row)}`,
      ),
    ].flat(),
    closing: `Times are in ${zoneName(zone)}. To stop this report, turn off Weekly Reports in your preferences.`,
  };
}

function list<Row>(
  heading: string,
  { rows, total }: Excerpt<Row>,
  describe: (row: Row) => string,
): Section[] {
  return total > 0 ? [section(heading, rows.map(describe), total)] : [];
}

function punctuality({ onTime, late }: { onTime: number; late: number }): string {
  return [onTime > 0 && `${formatCount(onTime)} on time`, late > 0 && `${formatCount(late)} late`]
    .filter(Boolean)
    .join(', ');
}

function outlook({ waiting, expectsWork, count }: WeekView['due']['rows'][number]): string {
  if (waiting) return 'not sent yet';
  return expectsWork ? `${formatCount(count)} still to hand in` : 'nothing to hand in';
}
