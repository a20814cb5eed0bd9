import type { Line } from './lines';
import type { Match } from './matches';
import { follows } from './quoted-messages';
import type { SentTexts } from './sent-texts';
import { keyOf } from './wording';

/**
 * The quoted rows of each question that the student has written under or into, or has deleted lines from, as they
 * may have the wrong options. Such an answer means nothing without its question. `quoted` are the matches that
 * belong to a quoted message, in order.
 */
export function answeredQuestions(lines: Line[], quoted: Match[], { questions }: SentTexts): Set<number> {
  if (!questions) return new Set();
  const [starts, ends] = [new Set(questions.starts.map(keyOf)), new Set(questions.ends.map(keyOf))];
  const has = (keys: Set<string>, { ours }: Match): boolean => ours.some(({ key }) => keys.has(key));
  const ours = new Set(quoted.flatMap(({ rows }) => rows));
  const isOwn = (from: number, to: number): boolean =>
    lines.slice(from, to).some(({ text }, offset) => text !== '' && !ours.has(from + offset));

  const bounds = quoted.flatMap((match, index) => (has(starts, match) || has(ends, match) ? index : []));
  const rows = bounds.flatMap((from, place) => {
    const [first, to] = [quoted[from] as Match, bounds[place + 1] ?? quoted.length];
    if (!has(starts, first)) return [];
    const question = quoted.slice(from, to);
    const hasGap = quoted
      .slice(from + 1, to + 1)
      .some((match, index) => !follows(question[index] as Match, match));
    const isAnswered = hasGap || isOwn(first.rows[0] ?? 0, quoted[to]?.rows[0] ?? lines.length);
    return isAnswered ? question.flatMap((match) => match.rows) : [];
  });
  return new Set(rows);
}
