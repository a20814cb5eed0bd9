import { addDays, mondayOf } from '@chalkpost/contract';

export type Span = 'week' | 'month';

interface Shown {
  /** Whole weeks, from a Monday to a Sunday. */
  from: string;
  to: string;
  /** A day in the span before, and one in the span after. */
  previous: string;
  next: string;
}

/** These are calendar dates, so neither the browser's zone nor a change of the clocks can move one. */
export function spanAround(date: string, span: Span): Shown {
  if (span === 'week') {
    const from = mondayOf(date);
    return { from, to: addDays(from, 6), previous: addDays(from, -7), next: addDays(from, 7) };
  }
  const first = firstOfMonth(date);
  const next = firstOfMonth(addDays(first, 31));
  const to = addDays(mondayOf(addDays(next, -1)), 6);
  return { from: mondayOf(first), to, previous: firstOfMonth(addDays(first, -1)), next };
}

export function firstOfMonth(date: string): string {
  return `${date.slice(0, 7)}-01`;
}
