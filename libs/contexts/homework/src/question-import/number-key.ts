import { fraction, fromDecimal, toNumber } from '../worksheets/fraction.rules';
import type { AnswerKey } from '../worksheets/question.rules';
import { CannotImport } from './found-questions';

export type RightNumber = { value: number; tolerance?: number } | { low: number; high: number };

export function numberKey(answers: RightNumber[]): AnswerKey {
  if (!answers.every((answer) => Object.values(answer).every(Number.isFinite)))
    throw new CannotImport('Its answer is not a number.');
  const centred = answers.map((answer) => ('low' in answer ? aroundMiddle(answer.low, answer.high) : answer));
  const [tolerance, ...others] = new Set(centred.map((answer) => Math.abs(answer.tolerance ?? 0)));
  if (others.length > 0)
    throw new CannotImport('Its answers have different tolerances, and a question can have only one.');
  return { accepted: centred.map(({ value }) => String(value)), ...(tolerance ? { tolerance } : {}) };
}

function aroundMiddle(from: number, to: number): { value: number; tolerance: number } {
  // Exporters compute the ends in floating point, which leaves 3.1399999999999997 for 3.14.
  const [low, high] = [fromDecimal(from.toPrecision(15)), fromDecimal(to.toPrecision(15))];
  const [start, end] = [low.numerator * high.denominator, high.numerator * low.denominator];
  const divisor = 2n * low.denominator * high.denominator;
  return {
    value: toNumber(fraction(start + end, divisor)),
    tolerance: toNumber(fraction(end - start, divisor)),
  };
}
