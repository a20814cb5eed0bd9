import { sql, type Expression } from 'kysely';

export const directions = ['asc', 'desc'] as const;
export type Direction = (typeof directions)[number];

const DIGITS = 10;

/**
 * A key for paging by a whole number from 0, such as a count. Follow it in ascending order: equal numbers then
 * stay in the order of `unique`, whichever way the numbers run.
 */
export function rankKey(
  number: Expression<number | null>,
  direction: Direction,
  unique: Expression<string>,
): Expression<string> {
  const known = sql`coalesce(${number}, 0)::bigint`;
  const rank = direction === 'asc' ? known : sql`${sql.lit(10 ** DIGITS - 1)} - ${known}`;
  return sql`(lpad((${rank})::text, ${sql.lit(DIGITS)}, '0') || ${unique}) collate "C"`;
}

/** A key for paging by a text that is not unique. */
export function textKey(text: Expression<string>, id: Expression<string>): Expression<string> {
  return sql`(${text} || chr(1) || ${id}) collate "C"`;
}

/** Pads the numbers in a text, so that "year 9" sorts before "year 10". */
export function withPaddedNumbers(text: Expression<string>): Expression<string> {
  const padded = sql`regexp_replace(${text}, '[0-9]+', '00000\\&', 'g')`;
  return sql`regexp_replace(${padded}, '0*([0-9]{6,})', '\\1', 'g')`;
}
