/** An exact number, in lowest terms. Floating point would put 0.4 outside 0.3 ± 0.1. */
export interface Fraction {
  readonly numerator: bigint;
  /** Always positive. */
  readonly denominator: bigint;
}

export function fraction(numerator: bigint, denominator = 1n): Fraction {
  let [divisor, rest] = [denominator, magnitude(numerator)];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** From digits with an optional sign, point and exponent, as JavaScript writes a number. */
export function fromDecimal(text: string): Fraction {
  const [mantissa = '', exponent = '0'] = text.split('e');
  const [whole = '', decimals = ''] = mantissa.split('.');
  const digits = BigInt(whole + decimals);
  const shift = BigInt(Number(exponent) - decimals.length);
  return shift < 0n ? fraction(digits, 10n ** -shift) : fraction(digits * 10n ** shift);
}

export function negated({ numerator, denominator }: Fraction): Fraction {
  return { numerator: -numerator, denominator };
}

export function isWithin(a: Fraction, b: Fraction, distance: Fraction): boolean {
  const gap = magnitude(a.numerator * b.denominator - b.numerator * a.denominator);
  return gap * distance.denominator <= distance.numerator * a.denominator * b.denominator;
}

export function toNumber({ numerator, denominator }: Fraction): number {
  return Number(numerator) / Number(denominator);
}

export function fractionText({ numerator, denominator }: Fraction): string {
  return `${numerator}/${denominator}`;
}

/** Whether `short` is the recurring decimal `exact` rounded or cut off, as 0.67 and 0.66 are for 2/3. */
export function isRounding(short: Fraction, exact: Fraction): boolean {
  const places = decimalPlaces(exact) === undefined && decimalPlaces(short);
  if (!places) return false;
  // At one place, cutting off would make 1/2 a rounding of 4/7.
  return isWithin(short, exact, fraction(1n, places === 1 ? 20n : 10n ** BigInt(places)));
}

/** Undefined for a recurring decimal. */
function decimalPlaces({ denominator }: Fraction): number | undefined {
  let [rest, twos, fives] = [denominator, 0, 0];
  for (; rest % 2n === 0n; rest /= 2n) twos++;
  for (; rest % 5n === 0n; rest /= 5n) fives++;
  return rest === 1n ? Math.max(twos, fives) : undefined;
}

function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}
