import { limits } from './limits';
import { formatCount } from './quantities';

export interface TypedScore {
  score: number;
  /** The maximum that was typed with it. A percentage is out of 100. */
  outOf?: number;
}

const NUMBER = String.raw`(\d{1,9}(?:[.,]\d{0,9})?|[.,]\d{1,9})`;
const SCORE = new RegExp(String.raw`^${NUMBER}(?:\s*(?:/|out of)\s*${NUMBER}|\s*(%))?$`, 'i');

/** Reads "7", "7,5", "7/10", "7 out of 10" or "70%". It does not check the score against any maximum. */
export function readScore(typed: string): TypedScore | undefined {
  // Only full-width forms are folded. Folding everything would turn "7½" into "71/2".
  const plain = typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).trim();
  const [, score, outOf, percent] = SCORE.exec(plain) ?? [];
  if (score === undefined) return undefined;
  if (percent) return { score: valueOf(score), outOf: 100 };
  if (outOf === undefined) return { score: valueOf(score) };
  return valueOf(outOf) > 0 ? { score: valueOf(score), outOf: valueOf(outOf) } : undefined;
}

/** A comma or a point can be a thousands separator. Only 7.125 and its like pass, since nobody ends a fraction with a zero. */
const LIKE_THOUSANDS = /(?<![\d.,])[1-9]\d{0,2}(,\d{3}|\.\d\d0)(?![\d.,])/;

/** Says why what was typed cannot be the score of homework with this maximum. A blank clears a score, and passes. */
export function scoreFault(typed: string, maxScore: number | null): string | undefined {
  if (!typed.trim()) return undefined;
  const read = readScore(typed);
  if (!read) return 'Enter a number, such as 7, 7/10 or 70%';
  const [unclear] = LIKE_THOUSANDS.exec(typed) ?? [];
  if (unclear)
    return `“${unclear}” could mean ${unclear.replace(/[.,]/, '')} or ${valueOf(unclear)}. Write it as one of those.`;
  if (Math.max(read.score, read.outOf ?? 0) > limits.score)
    return `Enter a number from 0 to ${formatCount(limits.score)}`;
  const most = read.outOf ?? maxScore;
  return most && read.score > most ? `${read.score} is more than the maximum of ${most}` : undefined;
}

/** "7 / 10", or "7" if there is no maximum. */
export function formatScore(score: number, maxScore?: number | null): string {
  return maxScore ? `${rounded(score)} / ${rounded(maxScore)}` : String(rounded(score));
}

/** To two decimal places. Null without a score or a maximum. */
export function percentOf(
  score: number | null | undefined,
  maxScore: number | null | undefined,
): number | null {
  return typeof score === 'number' && maxScore ? rounded((score * 100) / maxScore) : null;
}

function valueOf(digits: string): number {
  return Number(digits.replace(',', '.'));
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
