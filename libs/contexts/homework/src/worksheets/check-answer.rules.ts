import type { QuestionKind } from '@chalkpost/contract';
import { checkNumber, numberKeyFault, sameNumberText } from './check-number.rules';
import { checkText, plainText, type Verdict } from './check-text.rules';
import type { AnswerKey, Question } from './question.rules';

type Asked = Pick<Question, 'kind' | 'options'>;

/** Judges an answer that is not blank. Whatever is `unsure` goes to the teacher. */
export function checkAnswer({ kind, options = [] }: Asked, key: AnswerKey, values: string[]): Verdict {
  if (key.accepted.length === 0) return 'unsure';
  if (kind === 'number') return checkNumber(key, values.join(' '));
  if (kind === 'short') return checkText(key.accepted, values.join(' '));

  const chosen = new Set(values);
  const right = new Set(key.accepted);
  // A correction may have reworded an option since the student chose it.
  if (values.some((value) => !options.includes(value))) return 'unsure';
  const isAmongRight = values.every((value) => right.has(value));
  if (kind === 'choice' && chosen.size === 1) return isAmongRight ? 'right' : 'wrong';
  if (kind === 'multiple') return isAmongRight && chosen.size === right.size ? 'right' : 'wrong';
  return 'unsure';
}

/** Equal for equal answers. No key makes `checkAnswer` tell two such answers apart. */
export function sameAnswerText(kind: QuestionKind, values: string[]): string {
  if (kind === 'number') return sameNumberText(values.join(' '));
  if (kind === 'short' || kind === 'long') return plainText(values.join(' '));
  return JSON.stringify([...new Set(values)].sort());
}

/** Why answers could not be checked against this key, and how to mend it. */
export function keyFault({ kind, options = [] }: Asked, key: AnswerKey): string | undefined {
  const { accepted, tolerance = 0 } = key;
  if (!Number.isFinite(tolerance) || tolerance < 0) return 'The tolerance must be 0 or more';
  if (kind === 'number') return numberKeyFault(key);
  if (kind === 'short')
    return accepted.every(plainText) ? undefined : 'An accepted answer is blank. Fill it in, or remove it';
  const stray = accepted.find((text) => !options.includes(text));
  if (stray === undefined) return undefined;
  return `The right answer "${stray}" is not one of the options. Write it exactly as its option is written`;
}
