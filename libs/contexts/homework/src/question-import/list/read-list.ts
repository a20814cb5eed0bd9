import { isLongerThan, limits } from '@chalkpost/contract';
import type { Entry, FoundQuestions } from '../found-questions';
import { listQuestion } from './list-question';
import { numberedLines, questionStarts } from './numbered-lines';
import { dedented, splitQuestion } from './question-lines';

const KEY_HEADING = /^(answers|answer key|key|solutions|mark scheme):?$/i;
/** Page numbers, and the lines on which a pupil would write. */
const PAPER_ONLY = /^(page \d+( of \d+)?|[_.…]{5,})$/i;

/** Reads a numbered list. Its text is Markdown, as if it had been typed in the editor. */
export function readList(text: string): FoundQuestions {
  const all = text
    .split('\n')
    .map((line) => line.trimEnd())
    .filter((line) => !PAPER_ONLY.test(line.trimStart()));
  const keyAt = keyHeadingIn(all);
  const lines = all.slice(0, keyAt);
  const key = answersIn(all.slice(keyAt + 1));
  const starts = questionStarts(lines).slice(0, limits.questionsInFile + 1);
  const { title, introduction } = openingOf(lines.slice(0, starts[0]?.at));

  const entries = starts.flatMap(({ at, number, text: first }, index): Entry[] => {
    const { rest, ...parts } = splitQuestion([
      first,
      ...dedented(lines.slice(at + 1, starts[index + 1]?.at)),
    ]);
    const keyed = key.get(number)?.shift();
    return [
      { number, question: (note) => listQuestion({ ...parts, answer: parts.answer ?? keyed }, note) },
      ...passage(rest),
    ];
  });
  const unused = [...key].filter(([, answers]) => answers.length > 0).map(([number]) => number);
  const notes = unused.length > 0 ? [`The answers at the end have no question ${unused.join(', ')}.`] : [];
  return { title, entries: [...passage(introduction), ...entries], notes };
}

function passage(lines: string[]): Entry[] {
  const text = dedented(lines).join('\n').trim();
  return text ? [{ passage: () => text }] : [];
}

/** Where the answers start, if they follow the questions with the same numbers. Students must not be sent those. */
function keyHeadingIn(lines: string[]): number {
  const at = lines.findLastIndex((line) => KEY_HEADING.test(line.replace(/[#*]/g, '').trim()));
  const last = numberedLines(lines.slice(0, Math.max(at, 0))).at(-1);
  const [next] = numberedLines(lines.slice(at + 1));
  return last && next && next.number <= last.number ? at : lines.length;
}

/** Sections may each start at 1, so a number can have several answers. */
function answersIn(lines: string[]): Map<number, string[]> {
  const answers = new Map<number, string[]>();
  const oneEach = lines.flatMap((line) => line.split(/(?<![\s.)]|^Q\w{0,7})[,;]?\s{1,9}(?=\d{1,3}[.)] \S)/));
  for (const { number, text } of numberedLines(oneEach)) {
    if (!answers.has(number)) answers.set(number, []);
    answers.get(number)?.push(text);
  }
  return answers;
}

function openingOf(lines: string[]): { title?: string; introduction: string[] } {
  const at = lines.findIndex((line) => line !== '' && !line.includes('___'));
  const title = lines[at]?.trim().replace(/^(#+ |(quiz )?title: ?)/i, '');
  // A sentence is an instruction.
  if (!title || /[.:]$/.test(title) || isLongerThan(title, limits.title)) return { introduction: lines };
  return { title, introduction: lines.toSpliced(at, 1) };
}
