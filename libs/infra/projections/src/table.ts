import type { RawBuilder } from 'kysely';

export interface Table<Row> {
  name: string;
  key: (keyof Row & string)[];
  sums?: Sums;
}

/**
 * Running sums over a table. The rows that a batch changes are taken out of them before it, and put back after.
 * So a change to what counts must pick its rows by at least one column of the key.
 */
export interface Sums {
  /** The columns that count, beside the key. */
  of: string[];
  add(rows: RawBuilder<unknown>, sign: 1 | -1, schema: string): RawBuilder<unknown>;
}
