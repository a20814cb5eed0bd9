import { answeredQuestions } from './answered-questions';
import { isAdvert, withoutPlaceholders } from './boilerplate';
import { bareSubject, withFieldsApart } from './header-block';
import { lineOf, linesOf, withoutMarks, type Line } from './lines';
import { withWholeLinks } from './links';
import { matchesIn } from './matches';
import { SentLines, type SentTexts } from './sent-texts';
import { quotedMessages } from './quoted-messages';

const LONGEST_NAME = 300;

/**
 * Removes quotes of Chalkpost's own messages from a reply. Nothing is cut merely for looking like a quote or
 * a signature: "----" is also the line under a sum, ">>>" is Python's prompt, and ">" may be the whole
 * answer.
 */
export function withoutQuotes(text: string, words: SentTexts): string {
  const { title, formerTitles = [], subjects = [], answered = '', sender = '', names = [] } = words;
  const tidy = (texts: string[]): string[] =>
    [...new Set(texts.map((each) => lineOf(each).text))].filter(Boolean);
  const endings = tidy([title, ...formerTitles, ...subjects]);
  const heading = {
    sender: tidy([sender])[0],
    names: tidy([sender, ...names].map((name) => name.slice(0, LONGEST_NAME))),
    subjects: new Set(tidy([...subjects, answered]).map(bareSubject)),
    endings,
  };
  const ours = new SentLines(words);
  const lines = withWholeLinks(
    linesOf(withoutPlaceholders(text).replaceAll('\u00A0', ' ')).flatMap((line) =>
      withFieldsApart(line, endings),
    ),
  );
  const matches = matchesIn(lines, ours);
  const letters = quotedMessages(lines, matches, heading);
  const removed = new Map(letters.flatMap(({ rows, depth }) => rows.map((row) => [row, depth] as const)));
  const quoted = matches.filter(({ rows }) => removed.has(rows[0] ?? -1));
  const asked = answeredQuestions(lines, quoted, words);
  const kept = runsOf(lines)
    .flatMap((run) => keptIn(run, lines, removed))
    .map((line, row) => (asked.has(row) ? `> ${lines[row]?.text}` : line))
    .map((line) => line.trimEnd())
    .join('\n');
  return ours.personal
    .hideIn(kept, [...ours.labels])
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

/**
 * `removed` maps each quoted line to the depth of its quote. A ">" is stripped only if it belongs to that
 * quote.
 */
function keptIn(run: number[], lines: Line[], removed: Map<number, number>): string[] {
  const deepest = run.reduce((most, row) => Math.max(most, removed.get(row) ?? 0), 0);
  let depth = 0;
  return run.map((row) => {
    const line = lines[row] as Line;
    depth = removed.get(row) ?? depth;
    if (removed.has(row) || isAdvert(line.text)) return '';
    // An empty line has more ">" if it is inside a passage that the sent message itself quoted.
    const isInPassage = [row - 1, row + 1].every(
      (near) => removed.has(near) && (lines[near] as Line).depth >= line.depth,
    );
    if (line.text === '' && (line.depth <= deepest || isInPassage)) return '';
    return line.depth >= depth ? withoutMarks(line, depth) : line.raw;
  });
}

/** The lines' indexes, split wherever they change between starting with ">" and not. */
function runsOf(lines: Line[]): number[][] {
  const runs: number[][] = [];
  for (const [row, { depth }] of lines.entries()) {
    const run = runs.at(-1);
    if (run && (lines[row - 1]?.depth === 0) === (depth === 0)) run.push(row);
    else runs.push([row]);
  }
  return runs;
}
