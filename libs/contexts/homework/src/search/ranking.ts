import { caseWhen, literal, matchesTerms, type Argument, type SqlValue } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';

export const MOST_OF_A_KIND = 8;

export interface Search {
  access: Access;
  search: string;
}

export interface Ranked {
  /** 0 for an exact match, and up to 3. */
  rank: number;
  archived: boolean;
}

/** A word that starts in `name` counts for more than one that starts elsewhere, as in an address. */
export function rankOf(
  searchText: Expression<string | null>,
  search: Argument<string>,
  name = searchText,
): SqlValue<number> {
  return caseWhen(matchesTerms(searchText, search, 'exact'))
    .then(literal(0))
    .when(matchesTerms(name, search, 'word-start'))
    .then(literal(1))
    .when(matchesTerms(searchText, search, 'word-start'))
    .then(literal(2))
    .else(literal(3))
    .end();
}

/** Being current counts for more than being exact, or nine archived "Year 7" would hide this year's "Year 7 Maths". */
export const bestFirst = sql`greatest(rank, 1), archived, rank`;

/** The order of `bestFirst`. */
export function compareRanks(one: Ranked, other: Ranked): number {
  return (
    Math.max(one.rank, 1) - Math.max(other.rank, 1) ||
    Number(one.archived) - Number(other.archived) ||
    one.rank - other.rank
  );
}
