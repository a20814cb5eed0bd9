import gift, {
  type GIFTQuestion,
  type NumericalChoice,
  type NumericalFormat,
  type TextChoice,
} from 'gift-pegjs';
import type { QuestionInput } from '../../worksheets/question.rules';
import {
  ALL_OR_NOTHING,
  CannotImport,
  FEEDBACK_LEFT_OUT,
  type Note,
  PARTIAL_CREDIT,
  trueOrFalse,
} from '../found-questions';
import { numberKey, type RightNumber } from '../number-key';
import { type GiftFormat, giftText, masked } from './gift-text';

type Answers = Omit<QuestionInput, 'prompt'>;

const LONGEST_ANSWERS = 50_000;

/** Reads what stands between a question's braces. */
export function giftAnswers(source: string, format: GiftFormat, note: Note): Answers {
  if (source.length > LONGEST_ANSWERS) throw new CannotImport('Its answers are too long.');
  const question = parsed(source.trim(), format);
  if (/#\s*[^\s#=~]/.test(masked(source.trim()).slice(1))) note(FEEDBACK_LEFT_OUT);
  switch (question?.type) {
    case 'Essay':
      return { kind: 'long' };
    case 'TF':
      return trueOrFalse(question.isTrue);
    case 'MC':
      return choices(question.choices, note);
    case 'Short':
      return shortAnswers(question.choices);
    case 'Numerical': {
      const right = Array.isArray(question.choices)
        ? rightOnes(question.choices).map(({ text }) => text)
        : [question.choices];
      return { kind: 'number', ...numberKey(right.map(rightNumber)) };
    }
    case 'Matching':
      throw new CannotImport('Matching questions cannot be imported.');
    default:
      throw new CannotImport(
        'Its answers cannot be read as GIFT. Start each with = or ~, and put a backslash before any other = ~ # { or }.',
      );
  }
}

function parsed(source: string, format: GiftFormat): GIFTQuestion | undefined {
  try {
    return gift.parse(`[${format}]?{${inStrictForm(source)}}`)[0];
  } catch (error) {
    if (error instanceof gift.SyntaxError) return undefined;
    throw error;
  }
}

/** Moodle reads and writes several forms that the parser refuses. */
function inStrictForm(source: string): string {
  // Feedback is not imported, so nothing in it may make the question fail.
  const answers = source.replace(/\\.|####.*/gs, (found) => (found.startsWith('#') ? '' : found)).trim();
  if (answers.startsWith('#')) return `#${strictNumbers(answers.slice(1))}`;
  const truth = /^(true|false|t|f)\s*(#|$)/i.exec(answers)?.[1];
  if (truth) return truth.toUpperCase();
  const marked = answers === '' || /^[=~]/.test(answers) ? answers : `=${answers}`;
  return marked.replace(/\\.|:/gs, (found) => (found === ':' ? '\\:' : found));
}

function strictNumbers(answers: string): string {
  const bare = masked(answers)
    .replace(/#[^=~]*/g, '')
    .replace(/\s/g, '');
  return (/^[=~]/.test(bare) ? bare : `=${bare}`)
    .replace(/=%0%\*/g, '~')
    .replace(/(?<![\d.])\.(?=\d)/g, '0.')
    .replace(/(?<![\d.])\d{1,20}(\.\d{1,20})?e[+-]?\d{1,2}(?!\d)/gi, (number) =>
      Number(number).toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 17 }),
    );
}

function weightOf({ weight, isCorrect }: TextChoice | NumericalChoice): number {
  return weight ?? (isCorrect ? 100 : 0);
}

function rightOnes<Choice extends TextChoice | NumericalChoice>(all: Choice[]): Choice[] {
  const right = all.filter((choice) => weightOf(choice) > 0);
  if (right.some((choice) => weightOf(choice) < 100)) throw new CannotImport(PARTIAL_CREDIT);
  return right;
}

function choices(all: TextChoice[], note: Note): Answers {
  const shown = ({ text }: TextChoice): string => giftText(text.text, text.format, note);
  const earning = all.filter((choice) => weightOf(choice) > 0);
  // As in Moodle, students tick several options if none is marked with an equals sign.
  if (earning.length > 0 && !all.some(({ isCorrect }) => isCorrect)) {
    note(ALL_OR_NOTHING);
    return { kind: 'multiple', options: all.map(shown), accepted: earning.map(shown) };
  }
  if (all.some((choice) => weightOf(choice) < 0)) note('A wrong answer takes no points away.');
  return { kind: 'choice', options: all.map(shown), accepted: rightOnes(all).map(shown) };
}

function shortAnswers(all: TextChoice[]): Answers {
  const accepted = rightOnes(all).map(({ text }) => text.text);
  if (accepted.some((text) => /^\*|(?<!\\)\*$/.test(text)))
    throw new CannotImport('Its answer has the wildcard *, and Chalkpost compares whole answers.');
  return { kind: 'short', accepted: accepted.map((text) => text.replaceAll('\\*', '*')) };
}

function rightNumber({
  type,
  number = NaN,
  range = 0,
  numberLow = NaN,
  numberHigh = NaN,
}: NumericalFormat): RightNumber {
  return type === 'high-low' ? { low: numberLow, high: numberHigh } : { value: number, tolerance: range };
}
