import { formatCount, limits, percentOf, type RecipientStatus } from '@chalkpost/contract';
import { TooLarge } from '@chalkpost/rules';
import { wallTime, type Cell } from '@chalkpost/spreadsheets';
import type { GradebookRowView, WholeGradebook } from './gradebook-queries';
import type { GradebookColumn } from './gradebook-scope';
import type { Mark } from './marks';

export const layouts = ['grid', 'list'] as const;
export type Layout = (typeof layouts)[number];

/** Excel has no more. */
const MOST_COLUMNS = 16_384;

interface Sheet {
  heading: Cell[];
  rowsOf: (person: GradebookRowView) => Cell[][];
}

export async function gradebookSheet(gradebook: WholeGradebook, layout: Layout = 'grid'): Promise<Cell[][]> {
  const { heading, rowsOf } = layout === 'grid' ? grid(gradebook) : list(gradebook);
  if (heading.length > MOST_COLUMNS) throw tooLarge(`${formatCount(MOST_COLUMNS)} columns`);
  const rows = [heading];
  for await (const person of gradebook.rows) {
    for (const row of rowsOf(person)) rows.push(row);
    if (rows.length * heading.length > limits.exportCells)
      throw tooLarge(`${formatCount(limits.exportCells)} cells`);
  }
  return rows;
}

function tooLarge(limit: string): TooLarge {
  return new TooLarge(
    `An export can have at most ${limit}. Choose a group, fewer due dates or the other layout.`,
  );
}

/**
 * A score has a column of its own, so that it is a number to reckon with. Maxima and percentages come after all else,
 * since teachers' formulas refer to the other columns by position.
 */
function grid({ instances, timeZone }: WholeGradebook): Sheet {
  const oldestFirst = instances.toReversed();
  const withMaximum = oldestFirst.filter(({ maxScore }) => maxScore);
  const nameOf = ({ title, dueDate }: GradebookColumn): string =>
    `${title} (due ${wallTime(dueDate, timeZone).wallTime})`;
  const ifAnyMaximum = (cells: Cell[]): Cell[] => (withMaximum.length > 0 ? cells : []);
  return {
    heading: [
      ...['Name', 'Email', 'Assigned', 'Completed', 'Late', 'Missing', 'Average score'],
      ...oldestFirst.flatMap((column) => [nameOf(column), `${nameOf(column)}: score`]),
      ...ifAnyMaximum(['Points', 'Maximum', 'Percent']),
      ...withMaximum.map((column) => `${nameOf(column)}: maximum`),
    ],
    rowsOf({ fullName, email, totals, marks }) {
      const { assigned, completed, late, missing, averageScore, points, maxPoints, percent } = totals;
      const byInstance = new Map(marks.map((mark) => [mark.instanceId, mark]));
      const work = oldestFirst.flatMap(({ instanceId }) => {
        const mark = byInstance.get(instanceId);
        return mark ? [inFull(mark), mark.score] : [null, null];
      });
      const row = [
        ...[fullName, email, assigned, completed, late, missing, shareMaximum(marks) ? averageScore : null],
        ...work,
        ...ifAnyMaximum(percent === null ? [null, null, null] : [points, maxPoints, percent]),
        ...withMaximum.map(({ instanceId }) => byInstance.get(instanceId)?.maxScore),
      ];
      return [row];
    },
  };
}

/** The mean of 8 out of 10 and 80 out of 100 says nothing. */
function shareMaximum(marks: Mark[]): boolean {
  const counted = marks.filter(({ score, status }) => score !== null && status !== 'canceled');
  return new Set(counted.map(({ maxScore }) => maxScore)).size <= 1;
}

function list({ instances, timeZone }: WholeGradebook): Sheet {
  const titles = new Map(instances.map(({ instanceId, title }) => [instanceId, title]));
  const times = [`Due (${timeZone})`, `Handed in (${timeZone})`];
  const anyMaximum = instances.some(({ maxScore }) => maxScore);
  return {
    heading: [
      ...['Name', 'Email', 'Homework', 'Status', ...times, 'Punctuality', 'Score'],
      ...(anyMaximum ? ['Maximum', 'Percent'] : []),
    ],
    rowsOf: ({ fullName, email, marks }) =>
      marks.map((mark) => [
        fullName,
        email,
        titles.get(mark.instanceId),
        statusOf(mark),
        wallTime(mark.dueDate, timeZone),
        mark.submittedAt && wallTime(mark.onTimeAt ?? mark.submittedAt, timeZone),
        punctualityOf(mark),
        mark.score,
        ...(anyMaximum ? [mark.maxScore, percentOf(mark.score, mark.maxScore)] : []),
      ]),
  };
}

const words: Record<RecipientStatus, string> = {
  pending: 'Sending',
  sent: 'Sent',
  due: 'Due',
  overdue: 'Overdue',
  missed: 'Missed',
  submitted: 'Handed in',
  done: 'Done',
  canceled: 'Canceled',
};

function inFull(mark: Mark): string {
  const punctuality = punctualityOf(mark);
  return punctuality ? `${statusOf(mark)} (${punctuality.toLowerCase()})` : statusOf(mark);
}

function statusOf({ status, delivery, held, redo }: Mark): string {
  if (held) return 'Held';
  if (status === 'pending' && delivery !== 'queued') return 'Not delivered';
  return redo && (status === 'sent' || status === 'due') ? 'To redo' : words[status];
}

function punctualityOf({ status, submittedAt, late }: Mark): string | null {
  if (!submittedAt || (status !== 'submitted' && status !== 'done')) return null;
  return late ? 'Late' : 'On time';
}
