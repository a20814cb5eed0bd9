import { type Fraction, fraction, fractionText, fromDecimal, negated } from './fraction.rules';

export interface TypedNumber {
  value: Fraction;
  /** What else the writer may have meant: 1125 by "1,125", or 3½ by "31/2". */
  alternatives: Fraction[];
  /** Set when one comma or point may mark either the decimals or the thousands. `value` takes it for decimals. */
  separator?: string;
}

/** With the two digits of an exponent, this bounds the arithmetic. */
const LONGEST_NUMBER = 50;

const DECIMAL = /^(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[+-]?\d{1,2})?$/;
const DECIMALS_OR_THOUSANDS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^([1-9]\d{0,2}([ '.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const GROUPED_IN_LAKHS = /^([1-9]\d?(,)(?:\d\d,)+\d{3})(?:\.(\d+))?$/;
/** Three digits after the space could be a group of thousands, so a mixed number has at most two. */
const FRACTION = /^(?:(\d+) (?=\d\d?\D))?(\d+) ?\/ ?(\d+)$/;

/** Undefined unless the whole text is one number. */
export function readNumber(typed: string): TypedNumber | undefined {
  const text = inAscii(typed);
  if (text.length > LONGEST_NUMBER) return undefined;
  const unsigned = text.replace(/^[+-] ?/, '').replace(/ ?[.。]$/, '');
  const number = readDecimal(unsigned) ?? readFraction(unsigned);
  if (!number || !text.startsWith('-')) return number;
  return { ...number, value: negated(number.value), alternatives: number.alternatives.map(negated) };
}

/** Equal for numbers that have the same value and leave the same doubts. */
export function numberText({ value, alternatives, separator = '' }: TypedNumber): string {
  return [value, ...alternatives].map(fractionText).join(' or ') + separator;
}

function readDecimal(text: string): TypedNumber | undefined {
  if (DECIMAL.test(text)) {
    const value = fromDecimal(text.replace(',', '.'));
    const separator = DECIMALS_OR_THOUSANDS.exec(text)?.[1];
    if (!separator) return { value, alternatives: [] };
    return { value, alternatives: [fromDecimal(text.replace(separator, ''))], separator };
  }
  const [, whole, , decimals = ''] = GROUPED.exec(text) ?? GROUPED_IN_LAKHS.exec(text) ?? [];
  if (!whole) return undefined;
  return { value: fromDecimal(`${whole.replace(/\D/g, '')}.${decimals}`), alternatives: [] };
}

function readFraction(text: string): TypedNumber | undefined {
  const [, whole, top, bottom] = FRACTION.exec(text) ?? [];
  if (!top || !bottom || BigInt(bottom) === 0n) return undefined;
  if (whole) {
    const value = mixedNumber(whole, top, bottom);
    return value && { value, alternatives: [] };
  }
  const value = fraction(BigInt(top), BigInt(bottom));
  const mixed = value.numerator > value.denominator ? withSpaceRestored(top, bottom) : [];
  return { value, alternatives: mixed.filter((other) => fractionText(other) !== fractionText(value)) };
}

function withSpaceRestored(top: string, bottom: string): Fraction[] {
  return [1, 2]
    .filter((digits) => digits < top.length && top.at(-digits) !== '0')
    .flatMap((digits) => mixedNumber(top.slice(0, -digits), top.slice(-digits), bottom) ?? []);
}

function mixedNumber(whole: string, top: string, bottom: string): Fraction | undefined {
  if (BigInt(top) >= BigInt(bottom)) return undefined;
  return fraction(BigInt(whole) * BigInt(bottom) + BigInt(top), BigInt(bottom));
}

/** Normalizing all of the text with NFKC would turn 2² into 22, and 3½ into 31/2. */
function inAscii(typed: string): string {
  return (
    typed
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]{1,3}[⁄/][₀-₉]{1,3}/g, (part) => ` ${part.normalize('NFKC')}`)
      .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
      .replace(/(?![0-9])\p{Nd}/gu, digitValue)
      .replace(/[\p{Dash}˗➖]/gu, (dash) => (/[⁻₋〜〰⁓]/.test(dash) ? dash : '-'))
      .replace(/[⁄∕]/g, '/')
      .replace(/[’ʼ٬]/g, "'")
      .replace(/٫/g, '.')
      .replace(/\s+/g, ' ')
      .trim()
      // Only at the start are these a sign: the raised minus of school books, and what Japanese keyboards type.
      .replace(/^[⁻₋¯ーｰ]/, '-')
      .toLowerCase()
  );
}

/** Unicode keeps each script's digits in a run from 0 to 9, and some runs follow one another. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}
