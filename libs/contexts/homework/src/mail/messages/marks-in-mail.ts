import { firstCharacters, formatScore } from '@chalkpost/contract';
import { feedbackAsText, oneLine, type Section } from '@chalkpost/mail';
import { questionsOf } from '../../assignments/assignment.rules';
import { signedPoints } from '../../marking/describe-points';
import type { AppliedItem } from '../../marking/mark-sheet.rules';
import type { MailContext } from './mail-context';
import { withStartOfPrompt } from './question-changes';

/** With a link, the page has whatever is cut. Without one, only what no teacher would write is cut. */
const MOST_BYTES = { withLinks: 20_000, withoutLinks: 250_000 };

/** The marks of the review that stands, by question and by rubric item. */
export function marksInMail({ content, recipient: { review }, links }: MailContext): Section[] {
  if (!review?.breakdown) return [];
  const { marks, rubric } = review.breakdown;
  const byQuestion = questionsOf(content).flatMap((question, place) => {
    const { points = null, comment = null, rubric: items = [] } = marks[question.id] ?? {};
    const parts = [
      points !== null && question.points > 0 && formatScore(points, question.points),
      ...items.map(describeItem),
      comment && oneLine(feedbackAsText(comment)),
    ].filter(Boolean);
    return parts.length > 0 ? `${withStartOfPrompt(question, place)}: ${parts.join(' · ')}` : [];
  });
  const lists = { 'Marks by question': byQuestion, Rubric: rubric.map(describeItem) };
  const longest = longestThatFits(
    Object.values(lists).flat(),
    links ? MOST_BYTES.withLinks : MOST_BYTES.withoutLinks,
  );
  return Object.entries(lists)
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => ({
      heading,
      lines: lines.map((line) => ({ text: shortened(line, longest) })),
    }));
}

function describeItem({ text, points }: AppliedItem): string {
  return `${oneLine(feedbackAsText(text))} (${signedPoints(points)})`;
}

/** In characters. Short lines leave their share to the long ones. */
function longestThatFits(lines: string[], bytes: number): number {
  let longest = Math.max(0, ...lines.map(({ length }) => length));
  const size = (): number => lines.reduce((sum, line) => sum + Buffer.byteLength(line.slice(0, longest)), 0);
  while (size() > bytes) longest = Math.floor(longest * 0.8);
  return longest;
}

function shortened(line: string, longest: number): string {
  return line.length > longest ? `${firstCharacters(line, longest)}…` : line;
}
