import type { SentHeading } from './header-block';
import { introductionTo } from './introduction';
import type { Line } from './lines';
import type { Match } from './matches';
import type { SentLine } from './sent-texts';

/** One copy of a sent message inside a reply. */
export interface QuotedMessage {
  /** The lines that are quoted, or that introduce the quote. */
  rows: number[];
  /** How many ">" the mail client has put before its lines. */
  depth: number;
}

interface Part {
  introduction: number[];
  matches: Match[];
  /** The quote lacks the start of the message. */
  isTrimmed?: boolean;
}

/** A student may also have written a line this short. */
const SHORT = 30;
/** Without an introduction, this many of a message's first lines prove that a quote begins. */
const SURE_RUN = 3;
const MOST_PHRASES = 5;

/**
 * A line that equals a sent one may still be the student's: a question that they have copied, or the option
 * that they choose. So a match counts only as part of a quoted message, and only as often as that message has
 * the line.
 */
export function quotedMessages(lines: Line[], matches: Match[], heading: SentHeading): QuotedMessage[] {
  const runs = runLengths(matches);
  const depthOf = (match?: Match): number => lines[match?.rows[0] ?? -1]?.depth ?? 0;
  const loose: Match[] = [];
  const parts: Part[] = [];
  for (const [index, match] of matches.entries()) {
    const top = (matches[index - 1]?.rows.at(-1) ?? -1) + 1;
    const current = parts.at(-1)?.matches;
    // The logo's label and a teacher's own greeting come first.
    const opening = matches.slice(index, index + MOST_PHRASES).find(({ ours }) => !ours[0]?.isPhrase);
    const opens = opening?.ours[0]?.opens === true;
    const found = opens || !current ? introductionTo(lines, match.rows[0] ?? 0, top, heading) : undefined;
    const isApart = !current || depthOf(match) > depthOf(current[0]);
    const begins = opens && isApart && (runs.get(opening) ?? 0) >= SURE_RUN;
    // What looked like a trimmed quote was typed between the introduction and the real quote.
    const isEarly = begins && parts.at(-1)?.isTrimmed === true;
    if (found && (opens || found.isExact))
      parts.push({ introduction: found.rows, matches: [match], isTrimmed: !opens });
    else if (isEarly) parts.push({ introduction: parts.pop()?.introduction ?? [], matches: [match] });
    else if (begins) parts.push({ introduction: [], matches: [match] });
    else (current ?? loose).push(match);
  }
  // Where no message begins, lines marked with ">" are the remains of a trimmed quote.
  const marked = loose.filter((match) => depthOf(match) > 0);
  if (parts.length === 0 && marked.length > 0) parts.push({ introduction: [], matches: marked });
  return parts.map((part) => letterOf(part, lines));
}

function letterOf({ introduction, matches }: Part, lines: Line[]): QuotedMessage {
  const depthOf = (row = 0): number => lines[row]?.depth ?? 0;
  // Takes the median of three, since the student may have typed a ">" before any one line.
  const depths = matches
    .filter((match) => match.depth === 0)
    .slice(0, 3)
    .map(({ rows }) => depthOf(rows[0]));
  const depth =
    (depths.length === 3 ? depths.sort((a, b) => a - b)[1] : depths[0]) ?? depthOf(matches[0]?.rows[0]);
  const inQuote = matches.filter(
    (match) =>
      (depth === 0 || depthOf(match.rows[0]) > 0) &&
      match.rows.every((row) => depthOf(row) <= depth + match.depth),
  );
  const runs = runLengths(inQuote);
  const lastInOrder = inQuote.findLast((match) => runs.get(match) !== 1)?.rows[0] ?? Infinity;
  const used = new Map<SentLine, number>();
  const rows = [...introduction];
  // Of two identical lines, the quoted one is the one that stands among other quoted lines.
  for (const match of inQuote.toSorted((a, b) => (runs.get(b) ?? 0) - (runs.get(a) ?? 0))) {
    const isAlone = runs.get(match) === 1;
    const isBelow = isAlone && depth === 0 && (match.rows[0] ?? 0) > lastInOrder;
    if (isBelow && match.ours.every(isCommonplace)) continue;
    if (match.ours.some((line) => (used.get(line) ?? 0) >= (isAlone ? 1 : line.times))) continue;
    for (const line of match.ours) used.set(line, (used.get(line) ?? 0) + 1);
    for (const row of match.rows) rows.push(row);
  }
  return { rows, depth };
}

/** For each match, the length of the run of quoted lines around it that are in their original order. */
function runLengths(matches: Match[]): Map<Match, number> {
  const runs: Match[][] = [];
  for (const match of matches) {
    const run = runs.at(-1);
    if (run && follows(run.at(-1) as Match, match)) run.push(match);
    else runs.push([match]);
  }
  return new Map(
    runs.flatMap((run) => {
      const length = run.reduce((sum, { ours }) => sum + ours.length, 0);
      return run.map((match) => [match, length] as const);
    }),
  );
}

function isCommonplace({ key, forms }: SentLine): boolean {
  return key.length < SHORT && [...forms.values()].every(({ links }) => links.size === 0);
}

export function follows(previous: Match, { ours: [line] }: Match): boolean {
  return line !== undefined && previous.ours.at(-1)?.next.has(line) === true;
}
