import { firstCharacters } from '@chalkpost/contract';
import { markdownExcerpt } from '@chalkpost/mail';
import { isSame } from '@chalkpost/rules';
import type { Question } from '../../worksheets/question.rules';

const START_OF_PROMPT = 50;

const aspects = {
  prompt: 'the wording',
  kind: 'the kind of answer',
  options: 'the options',
  points: 'the points',
} as const;

/** A question that was taken out goes by its old number, and any other by its new one. */
export function questionChanges(before: Question[], after: Question[]): [heading: string, lines: string[]][] {
  const among = (questions: Question[], { id }: Question): Question | undefined =>
    questions.find((question) => question.id === id);
  const missingFrom = (these: Question[], all: Question[]): string[] =>
    all.flatMap((question, place) => (among(these, question) ? [] : withStartOfPrompt(question, place)));
  const changed = after.flatMap((question, place) => {
    const old = among(before, question) ?? question;
    const names = (Object.keys(aspects) as (keyof typeof aspects)[])
      .filter((aspect) => !isSame(old[aspect], question[aspect]))
      .map((aspect) => aspects[aspect]);
    return names.length > 0 ? `${withStartOfPrompt(question, place)}: ${names.join(', ')}` : [];
  });
  const moved = after.flatMap((question, place) => {
    const was = before.findIndex(({ id }) => id === question.id);
    return was < 0 || was === place ? [] : `${was + 1} is now ${place + 1}`;
  });
  return [
    ['Questions that were taken out', missingFrom(after, before)],
    ['New questions', missingFrom(before, after)],
    ['Changed questions', changed],
    ['New numbers', moved.length > 0 ? [`Question ${moved.join(', ')}`] : []],
  ];
}

/** Such as "Question 2 (What is the capital of Peru?)". */
export function withStartOfPrompt({ prompt }: Question, place: number): string {
  const whole = markdownExcerpt(prompt);
  const start = firstCharacters(whole, START_OF_PROMPT);
  return `Question ${place + 1} (${start === whole ? start : `${start.trimEnd()}…`})`;
}
