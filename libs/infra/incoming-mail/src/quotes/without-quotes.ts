import { isAdvert, withoutPlaceholders } from './boilerplate';
import { bareSubject, withFieldsApart } from './header-block';
import { lineOf, linesOf, withoutMarks, type Line } from './lines';
import { withWholeLinks } from './links';
import { matchesIn } from './matches';
import { OurLines, type OurWords } from './our-words';
import { quotedLetters } from './quoted-letters';

const LONGEST_NAME = 300;

/**
 * A reply without our own letters. Nothing is cut for looking like a quote or a signature:
 * "----" is also the line under a sum, ">>>" is Python's prompt, and ">" may be the whole answer.
 */
export function withoutQuotes(text: string, words: OurWords): string {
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
  const ours = new OurLines(words);
  const lines = withWholeLinks(
    linesOf(withoutPlaceholders(text).replaceAll('\u00A0', ' ')).flatMap((line) =>
      withFieldsApart(line, endings),
    ),
  );
  const letters = quotedLetters(lines, matchesIn(lines, ours), heading);
  const removed = new Map(letters.flatMap(({ rows, depth }) => rows.map((row) => [row, depth] as const)));
  const kept = runsOf(lines)
    .flatMap((run) => keptIn(run, lines, removed))
    .map((line) => line.trimEnd())
    .join('\n');
  return ours.personal
    .hideIn(kept, [...ours.labels])
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

/** `removed` gives the depth of the letter that a line belongs to. Marks go only where they are that letter's. */
function keptIn(run: number[], lines: Line[], removed: Map<number, number>): string[] {
  const deepest = run.reduce((most, row) => Math.max(most, removed.get(row) ?? 0), 0);
  let depth = 0;
  return run.map((row) => {
    const line = lines[row] as Line;
    depth = removed.get(row) ?? depth;
    if (removed.has(row) || isAdvert(line.text)) return '';
    // An empty line in a passage that our letter itself quotes has more marks.
    const isInPassage = [row - 1, row + 1].every(
      (near) => removed.has(near) && (lines[near] as Line).depth >= line.depth,
    );
    if (line.text === '' && (line.depth <= deepest || isInPassage)) return '';
    return line.depth >= depth ? withoutMarks(line, depth) : line.raw;
  });
}

/** The places of the lines, split where they change between marked and unmarked. */
function runsOf(lines: Line[]): number[][] {
  const runs: number[][] = [];
  for (const [row, { depth }] of lines.entries()) {
    const run = runs.at(-1);
    if (run && (lines[row - 1]?.depth === 0) === (depth === 0)) run.push(row);
    else runs.push([row]);
  }
  return runs;
}
