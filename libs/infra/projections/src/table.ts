import type { RawBuilder } from 'kysely';

export interface Table<Row> {
  name: string;
  key: (keyof Row & string)[];
  sums?: Sums;
}

/**
 * Running sums over a table. The rows that a batch changes are subtracted before it, and added again after.
 * So a change to a summed column must select its rows by at least one column of the key.
 */
export interface Sums {
  /** The columns that the sums depend on, besides the key. */
  of: string[];
  add(rows: RawBuilder<unknown>, sign: 1 | -1, schema: string): RawBuilder<unknown>;
}
