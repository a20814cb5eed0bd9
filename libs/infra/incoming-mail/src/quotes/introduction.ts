import { ADDRESS, attributionEndingAt, isOnlyAttribution, TIME } from './attribution';
import { isFilterWarning } from './boilerplate';
import { withPlainDigits } from './dates';
import { announcesMessage, isDivider } from './dividers';
import { headerBlockEndingAt, type SentHeading } from './header-block';
import { textAbove, type Line } from './lines';

/** What a mail client has written above a quoted message: an attribution line or a header block. */
export interface Introduction {
  rows: number[];
  start: number;
  /** Whether it has an address or a time of day, which a student who quotes a writer does not give. */
  isExact: boolean;
}

/**
 * How many lines may lie between an introduction and its quote. Students type there, and the quote's first
 * lines may not be recognised.
 */
const FARTHEST = 40;
const LONGEST_WARNING = 8;

/** Finds the introduction to the quote that begins on line `first`, searching no higher than line `top`. */
export function introductionTo(
  lines: Line[],
  first: number,
  top: number,
  heading: SentHeading,
): Introduction | undefined {
  const warnings: number[] = [];
  let isAdjacent = true;
  let last = textAbove(lines, first);
  for (let tries = 0; last >= top && tries < FARTHEST; tries++) {
    const found = endingAt(lines, last, heading);
    // If other text follows it, the introduction may belong to another message, or be the student's own.
    if (found && (isAdjacent || (found.isOurs && !hasOwnQuote(lines, last, first))))
      return found.start < top ? undefined : { ...found, rows: [...found.rows, ...warnings] };
    if (found) return undefined;
    const warning = warningEndingAt(lines, last);
    warnings.push(...warning);
    isAdjacent &&= warning.length > 0;
    last = textAbove(lines, warning[0] ?? last);
  }
  return undefined;
}

function endingAt(
  lines: Line[],
  last: number,
  heading: SentHeading,
): (Introduction & { isOurs: boolean }) | undefined {
  const block = headerBlockEndingAt(lines, last, heading);
  let start = block?.start ?? attributionEndingAt(lines, last, heading.sender);
  if (start === undefined)
    return announcesMessage(lines[last]?.text)
      ? { start: last, rows: [last], isExact: false, isOurs: false }
      : undefined;
  const text = withPlainDigits(textOf(lines, rowsFrom(start, last)));
  const unlessAltered = (rows: number[]): number[] =>
    isOnlyAttribution(textOf(lines, rows), heading.names) ? rows : [];
  const rows = block?.rows ?? unlessAltered(rowsFrom(start, last));
  const above = textAbove(lines, start);
  if (block && isDivider(lines[above]?.text)) {
    start = above;
    rows.push(above);
  } else if (block && /^--/.test(lines[above]?.text ?? '')) {
    // Yahoo writes both.
    start = attributionEndingAt(lines, above) ?? start;
    if (start <= above) rows.push(...unlessAltered(rowsFrom(start, above)));
  }
  const isSigned = ADDRESS.test(text) || (heading.sender !== undefined && text.includes(heading.sender));
  return {
    start,
    rows,
    isExact: ADDRESS.test(text) || TIME.test(text),
    isOurs: block ? block.namesSubject : isSigned && TIME.test(text),
  };
}

/** Whether the introduction belongs to another message, which in turn quotes Chalkpost's. */
function hasOwnQuote(lines: Line[], last: number, first: number): boolean {
  const depth = lines[first]?.depth ?? 0;
  return lines
    .slice(last + 1, first)
    .some((line) => line.text !== '' && line.depth > 0 && line.depth < depth);
}

function warningEndingAt(lines: Line[], last: number): number[] {
  let start = last;
  while (lines[start - 1]?.text && last - start < LONGEST_WARNING) start--;
  const rows = rowsFrom(start, last);
  return isFilterWarning(textOf(lines, rows)) ? rows : [];
}

function rowsFrom(start: number, last: number): number[] {
  return Array.from({ length: last - start + 1 }, (_, index) => start + index);
}

function textOf(lines: Line[], rows: number[]): string {
  return rows.map((row) => lines[row]?.text).join(' ');
}
