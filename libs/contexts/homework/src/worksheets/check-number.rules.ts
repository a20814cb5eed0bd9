import { plainText, type Verdict } from './check-text.rules';
import { type Fraction, fromDecimal, isRounding, isWithin, toNumber } from './fraction.rules';
import type { AnswerKey } from './question.rules';
import { numberText, readNumber, type TypedNumber } from './read-number.rules';

export function checkNumber({ accepted, tolerance = 0 }: AnswerKey, typed: string): Verdict {
  const same = sameNumberText(typed);
  if (accepted.some((text) => sameNumberText(text) === same)) return 'right';
  const answer = readNumber(typed);
  const keys = accepted.flatMap((text) => certainKey(text) ?? []);
  if (!answer || keys.length === 0) return 'unsure';

  const distance = fromDecimal(String(tolerance));
  if (keys.some((key) => isWithin(answer.value, key.value, distance) && !isGuess(answer, key)))
    return 'right';

  const isClose = (a: Fraction, b: Fraction): boolean =>
    isWithin(a, b, distance) || (tolerance === 0 && (isRounding(a, b) || isRounding(b, a)));
  const possible = accepted.flatMap((text) => readings(readNumber(text) ?? numberIn(text)));
  return readings(answer).some((value) => possible.some((key) => isClose(value, key))) ? 'unsure' : 'wrong';
}

export function sameNumberText(typed: string): string {
  const number = readNumber(typed);
  return number ? `number ${numberText(number)}` : `text ${plainText(typed)}`;
}

export function numberKeyFault({ accepted }: AnswerKey): string | undefined {
  const faulty = accepted.find((text) => !certainKey(text));
  if (faulty === undefined) return undefined;
  const number = readNumber(faulty);
  if (!number)
    return `The answer "${faulty}" is not a number. Write one such as 3.5, -2 or 1 3/4, and put any unit in the question`;
  const [decimal, whole] = readings(number).map(toNumber);
  return `The answer "${faulty}" can be read in two ways. Write ${whole} or ${decimal}`;
}

/** A key such as 3.142 counts as a decimal, since there is no plainer way to write it. */
function certainKey(text: string): TypedNumber | undefined {
  const number = readNumber(text);
  return number && number.separator !== ',' && !hasNeedlessZero(number) ? number : undefined;
}

/** Whether the answer may well mean thousands, though it matches the key as a decimal. */
function isGuess(answer: TypedNumber, key: TypedNumber): boolean {
  const differsInSeparator = numberText({ ...answer, separator: key.separator }) === numberText(key);
  return hasNeedlessZero(answer) || differsInSeparator;
}

/** As a decimal, "1.500" would usually be written without its last zero. */
function hasNeedlessZero({ separator, alternatives }: TypedNumber): boolean {
  return separator !== undefined && alternatives.some(({ numerator }) => numerator % 10n === 0n);
}

function readings(number: TypedNumber | undefined): Fraction[] {
  return number ? [number.value, ...number.alternatives] : [];
}

/** The 3.5 of an accepted "3.5 cm". */
function numberIn(text: string): TypedNumber | undefined {
  return readNumber(/[-−]?\d[\d.,/ ]*/.exec(text)?.[0] ?? '');
}
