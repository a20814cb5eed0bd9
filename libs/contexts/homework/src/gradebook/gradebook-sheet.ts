import { formatCount, limits, type RecipientStatus } from '@chalkpost/contract';
import { TooLarge } from '@chalkpost/rules';
import { wallTime, type Cell } from '@chalkpost/spreadsheets';
import type { GradebookRowView, WholeGradebook } from './gradebook-queries';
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

/** A score has a column of its own, so that it is a number to reckon with. */
function grid({ instances, timeZone }: WholeGradebook): Sheet {
  const oldestFirst = instances.toReversed();
  return {
    heading: [
      ...['Name', 'Email', 'Assigned', 'Completed', 'Late', 'Missing', 'Average score'],
      ...oldestFirst.flatMap(({ title, dueDate }) => {
        const name = `${title} (due ${wallTime(dueDate, timeZone).wallTime})`;
        return [name, `${name}: score`];
      }),
    ],
    rowsOf({ fullName, email, totals, marks }) {
      const { assigned, completed, late, missing, averageScore } = totals;
      const byInstance = new Map(marks.map((mark) => [mark.instanceId, mark]));
      const work = oldestFirst.flatMap(({ instanceId }) => {
        const mark = byInstance.get(instanceId);
        return mark ? [inFull(mark), mark.score] : [null, null];
      });
      return [[fullName, email, assigned, completed, late, missing, averageScore, ...work]];
    },
  };
}

function list({ instances, timeZone }: WholeGradebook): Sheet {
  const titles = new Map(instances.map(({ instanceId, title }) => [instanceId, title]));
  const times = [`Due (${timeZone})`, `Handed in (${timeZone})`];
  return {
    heading: ['Name', 'Email', 'Homework', 'Status', ...times, 'Punctuality', 'Score'],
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
