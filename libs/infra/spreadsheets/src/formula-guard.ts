/** `= + - @`, and the full-width and small forms that some programs fold into them. */
const SIGN = '[=+\\-@\\uFF1D\\uFF0B\\uFF0D\\uFF20\\uFE66\\uFE62\\uFE63\\uFE6B]';

/** What a program may drop before it looks for a sign. It never reaches past the next break. */
const PADDING = '(?:(?![\\t\\r\\n])[\\s\\p{Cc}\\p{Cf}"])*';

/**
 * Where a cell can begin. In a locale that separates by semicolons, Excel ignores the commas and the quotes
 * after them, so for Excel a cell can also begin in the middle of a field.
 */
const BREAK = '(?<=^|[;\\t\\r\\n])';

/** Apostrophes that are already there count as part of a formula. That makes the guard reversible. */
const FORMULA = `(?='*${PADDING}${SIGN})`;
const CONTROL = `(?='*[\\t\\r])`;

const UNGUARDED = new RegExp(`^${CONTROL}|${BREAK}${FORMULA}`, 'gu');
const GUARDED = new RegExp(`^'${CONTROL}|${BREAK}'${FORMULA}`, 'gu');

/** Puts an apostrophe wherever a spreadsheet could take CSV text for the start of a formula. */
export function guard(text: string): string {
  return text.replace(UNGUARDED, "'");
}

/** Reverses `guard`. Call it before trimming, and not on a workbook's cells. */
export function unguard(cell: string): string {
  return cell.replace(GUARDED, '');
}
