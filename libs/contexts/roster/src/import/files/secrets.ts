import { addressIn } from './addresses';
import type { ColumnUse } from './columns/column-uses';
import { meaningOf } from './columns/headings';
import type { Row } from './formats/rows';

/*
 * Schools' lists hold passwords, under any heading or none, and a stray comma moves them to another column. No
 * test can tell a password, so a cell is shown only if it is imported or is plainly something else.
 */

const HIDDEN = '••••••';
const NAME = /^[\p{L}\uFFFD][\p{L}\p{M}\uFFFD\p{Join_Control} .,'’-]{0,199}$/u;
const CAPITALISED_WORDS = /^[\p{Lu}\p{Lo}]\S*( \S+)* [\p{Lu}\p{Lo}]\S*$/u;
const MISTYPED_ADDRESS = /^[^\s@,;|]{1,64}@[\p{L}\d-]{1,63}(,\p{L}{2,3}|\.[\p{L}.-]{0,63})$/u;
const SPELLED_OUT_ADDRESS = /^[\p{L}.]{1,64} at [\p{L}.]{1,64}$/u;
/** Such as a class, a year or an answer. */
const SHORT = /^(.{1,3}|true|false|(year|grade|class) \d{1,2}\p{L}?)$/iu;
const shownAsTheyAre: ColumnUse[] = [
  'fullName',
  'exactName',
  'firstName',
  'middleName',
  'lastName',
  'group',
  'groups',
  'notes',
  'externalId',
];

export function isPlainlyName(cell: string): boolean {
  return NAME.test(cell);
}

/** "tom@example,com" is one. "tom@example" cannot be told from "Bl@ckbird". */
export function isPlainlyMistypedAddress(cell: string): boolean {
  return MISTYPED_ADDRESS.test(cell.trim()) || SPELLED_OUT_ADDRESS.test(cell.trim());
}

/** Such as "hunter2", among words that would otherwise be taken for a name. */
export function isLikePassword(word: string): boolean {
  return word.length >= 6 && /[\d!#$%&*+=?^~]/.test(word);
}

export function isSecretHeading(heading: string | null): boolean {
  return heading !== null && meaningOf(heading) === 'secret';
}

/** A stray quotation mark has made one cell of several rows. */
export function runsOn(cell: string): boolean {
  return /[\r\n]/.test(cell) && cell.includes('@');
}

/** The rows of delimited text in which a password may have moved to a later column. */
export function slippedRows(header: Row | undefined, rows: Row[]): Set<Row> {
  const secret = header?.cells.findIndex(isSecretHeading) ?? -1;
  if (!header || secret < 0) return new Set();
  // A last column may have no heading.
  const widths = rows.map(({ cells }) => cells.length).sort((one, other) => one - other);
  const width = Math.max(header.cells.length, widths[(widths.length - 1) >> 1] ?? 0);
  const isSlipped = ({ cells }: Row): boolean =>
    cells.some(runsOn) ||
    (cells.length > width && cells.slice(secret + 1).some((cell) => cell.trim() !== ''));
  return new Set(rows.filter(isSlipped));
}

/** What the preview may show of a cell. */
export function sampleOf(cell: string, use: ColumnUse): string {
  if (runsOn(cell)) return HIDDEN;
  if (shownAsTheyAre.includes(use) || (use === 'role' && isPlainlyName(cell))) return cell;
  const isHarmless =
    isPlainlyMistypedAddress(cell) ||
    SHORT.test(cell) ||
    (isPlainlyName(cell) && CAPITALISED_WORDS.test(cell));
  return addressIn(cell) ?? (isHarmless ? cell : HIDDEN);
}
