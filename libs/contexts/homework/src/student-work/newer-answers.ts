import { createHash } from 'node:crypto';
import { nameOfQuestion, savedAnswer, typedAnswer, type NumberedQuestion } from './answer-fields';
import type { Fields } from './fields';
import type { Saved } from './saved-work';

/** What the student wants to keep, where this page and a newer one disagree. */
export type Keep = 'both' | 'newer' | 'mine';

/** A question that has been answered one way on this page, and another way since the page was opened. */
export interface Clash {
  question: NumberedQuestion;
  mine: string[];
  newer: string[];
}

/** For the form's field `seen-answers`: short marks of each answered question, and of its answer. */
export function seenAnswersOn(saved: Saved, questions: NumberedQuestion[]): string {
  return questions
    .flatMap(({ id }) => {
      const values = savedAnswer(saved, id);
      return values.length > 0 ? tagOf(id) + markOf(values) : [];
    })
    .join(' ');
}

/** Only the answers that were changed on this page are changed. */
export function valuesToKeep(
  fields: Fields,
  saved: Saved,
  question: NumberedQuestion,
  keep?: Keep,
): string[] {
  const merged = merge(fields, saved, question);
  if (Array.isArray(merged)) return merged;
  if (keep === 'both' && question.kind === 'long') return [[...merged.newer, ...merged.mine].join('\n\n')];
  return keep === 'newer' ? merged.newer : merged.mine;
}

export function clashesIn(fields: Fields, saved: Saved, questions: NumberedQuestion[]): Clash[] {
  return questions
    .filter(({ kind }) => kind !== 'upload')
    .map((question) => merge(fields, saved, question))
    .filter((merged): merged is Clash => !Array.isArray(merged));
}

/** Where the student keeps both and only one fits, the other goes into the note. */
export function displacedAnswers(clashes: Clash[]): string[] {
  return clashes
    .filter(({ question }) => question.kind !== 'long')
    .map(({ question, newer }) => `${nameOfQuestion(question)}, my other answer: ${newer.join(', ')}`);
}

function merge(fields: Fields, saved: Saved, question: NumberedQuestion): string[] | Clash {
  const mine = typedAnswer(fields, saved, question);
  const seen = fields.get('seen-answers');
  if (seen === undefined) return mine;
  const newer = savedAnswer(saved, question.id);
  const tag = tagOf(question.id);
  const before =
    seen
      .split(' ')
      .find((mark) => mark.startsWith(tag))
      ?.slice(tag.length) ?? markOf([]);
  if (markOf(newer) === before || markOf(newer) === markOf(mine)) return mine;
  if (markOf(mine) === before || mine.length === 0) return newer;
  return newer.length === 0 ? mine : { question, mine, newer };
}

function tagOf(id: string): string {
  return digestOf(id);
}

/** A form changes white space, and the order of ticks follows that of the options. */
function markOf(values: string[]): string {
  return digestOf(JSON.stringify(values.map((value) => value.replace(/\s+/g, ' ').trim()).sort()));
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 6);
}
