import { createHash } from 'node:crypto';
import { Refusal } from '@chalkpost/rules';
import type { NumberedQuestion } from './answer-fields';
import type { Fields } from './fields';
import { clashesIn, type Clash, type Keep } from './newer-answers';
import { latestWork, type Saved } from './saved-work';

/** Texts and answers that came after a page was opened, and that its form would replace. */
export interface NewerWork {
  texts: { text: string; isDraft: boolean }[];
  clashes: Clash[];
  /** The answer to the question names it, so that it cannot count for texts that came later still. */
  mark: string;
}

/** For the form's field `seen`: marks of the text in the form and of the one handed in, then the form's ticks. */
export function seenOn(saved: Saved): string {
  const { answer, ticked } = latestWork(saved);
  return [markOf(answer), markOf(saved.handIn?.work?.answer ?? ''), ...ticked].join(' ');
}

/** Only the boxes that were changed on this page are changed. */
export function ticksToKeep(fields: Fields, saved: Saved, mine: number[]): number[] {
  const before = fields.get('seen')?.split(' ').slice(2).map(Number);
  if (!before) return mine;
  const untouched = latestWork(saved).ticked.filter((item) => mine.includes(item) || !before.includes(item));
  return [...new Set([...untouched, ...mine.filter((item) => !before.includes(item))])];
}

/** Undefined if there is nothing to choose. Refuses if the student has yet to choose. */
export function choiceOn(fields: Fields, question?: NewerWork): Keep | undefined {
  if (!question) return undefined;
  const choice = fields.get('newer') === question.mark ? fields.get('keep') : undefined;
  if (choice === 'both' || choice === 'newer' || choice === 'mine') return choice;
  throw new Refusal(
    'newer-work',
    'Nothing was sent yet: you have newer work from another page or device. Choose what to keep, and send again.',
  );
}

export function answerToKeep(fields: Fields, saved: Saved, mine: string, keep?: Keep): string {
  const unseen = unseenTexts(fields, saved).map(({ text }) => text);
  if (unseen.length === 0) return mine;
  const newer = unseen.join('\n\n');
  if (contestedTexts(fields, saved).length === 0 || keep === 'newer') return newer;
  if (keep === 'mine') return mine;
  return isBlank(mine) ? newer : `${newer}\n\n${mine}`;
}

/** Undefined if there is nothing newer, or if it can be kept at no cost to what is on this page. */
export function questionFor(
  fields: Fields,
  saved: Saved,
  questions: NumberedQuestion[] = [],
): NewerWork | undefined {
  const [texts, clashes] = [contestedTexts(fields, saved), clashesIn(fields, saved, questions)];
  const newer = [
    ...texts.map(({ text }) => text),
    ...clashes.flatMap((clash) => [clash.question.id, ...clash.newer]),
  ];
  return newer.length > 0 ? { texts, clashes, mark: markOf(newer.join('\n\n')) } : undefined;
}

function contestedTexts(fields: Fields, saved: Saved): NewerWork['texts'] {
  const texts = unseenTexts(fields, saved);
  const [first, second] = texts;
  if (!first) return [];
  const mine = fields.get('answer') ?? '';
  // An untouched text has been replaced by someone who saw it, unless it is still the draft, which a reply passes by.
  const isReplaced =
    markOf(mine) === fields.get('seen')?.split(' ')[0] && markOf(mine) !== markOf(saved.draft?.answer ?? '');
  return !second && (isReplaced || holds(first.text, mine)) ? [] : texts;
}

/** A program sends no `seen`, and means to replace the text. */
function unseenTexts(fields: Fields, { handIn, draft }: Saved): NewerWork['texts'] {
  const [seen, mine] = [fields.get('seen')?.split(' ', 2), fields.get('answer')];
  if (!seen || mine === undefined) return [];
  const texts = [
    { text: handIn?.work?.answer ?? '', isDraft: false },
    { text: draft?.answer ?? '', isDraft: true },
  ].filter(({ text }) => !seen.includes(markOf(text)) && !holds(mine, text));
  const whole = texts.find(({ text }) => texts.every((other) => holds(text, other.text)));
  return whole ? [whole] : texts;
}

/** By whole lines, since "42" does not hold the answer "4". */
function holds(text: string, part: string): boolean {
  return isBlank(part) || `\n${tidy(text)}\n`.includes(`\n${tidy(part)}\n`);
}

function markOf(text: string): string {
  return createHash('sha256').update(tidy(text)).digest('base64url').slice(0, 16);
}

function isBlank(text: string): boolean {
  return tidy(text) === '';
}

/** A browser changes line breaks on the way through a form. */
function tidy(text: string): string {
  return text.replace(/\r\n?/g, '\n').trim();
}
