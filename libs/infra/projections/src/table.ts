import type { RawBuilder } from 'kysely';
import { snakeCase, type Columns, type ReadRow, type WrittenRow } from './columns';

export interface Table<Row, Name extends string = string, Read = unknown> {
  /** As in SQL. */
  name: string;
  key: (keyof Row & string)[];
  /** Columns that keep their first value when the row is put again. Such a table's rows are not deleted by key. */
  setOnce?: (keyof Row & string)[];
  sums?: Sums;
  /** The `create table` statement. */
  create: string;
  /** For the compiler only. */
  types?: { name: Name; written: Row; read: Read };
}

/** Declares a read table. Its SQL, the row that its projection writes and the row that queries read all follow from this. */
export function defineTable<Name extends string, Declared extends Columns>(
  name: Name,
  columns: Declared,
  options: {
    key: (keyof NoInfer<Declared> & string)[];
    setOnce?: (keyof NoInfer<Declared> & string)[];
    sums?: Sums;
  },
): Table<WrittenRow<Declared>, Name, ReadRow<Declared>> {
  const definitions = Object.entries(columns).map(([field, { sqlType }]) => `${snakeCase(field)} ${sqlType}`);
  const key = `primary key (${options.key.map(snakeCase).join(', ')})`;
  const create = `create table ${snakeCase(name)} (${[...definitions, key].join(', ')})`;
  return { ...options, name: snakeCase(name), create };
}

interface Typed {
  types?: { name: string; written: unknown; read: unknown };
}

/** The row that a projection writes to this table. */
export type RowFor<Declared extends Typed> = NonNullable<Declared['types']>['written'];

/** A union of tables as Kysely's database type, in which the table `notes` is `reads.notes`. */
export type TablesOf<Declared extends Typed> = {
  [Each in Declared as `reads.${NonNullable<Each['types']>['name']}`]: NonNullable<Each['types']>['read'];
};

/**
 * Running sums over a table. The rows that a batch changes are subtracted before it, and added again after.
 * So a change to a summed column must select its rows by at least one column of the key.
 */
export interface Sums {
  /** The columns that the sums depend on, besides the key. */
  of: string[];
  add(rows: RawBuilder<unknown>, sign: 1 | -1, schema: string): RawBuilder<unknown>;
}
