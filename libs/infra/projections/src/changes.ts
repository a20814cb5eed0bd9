import type { Sql } from '@chalkpost/database';
import { statementsFor, summing, type Change, type OnConflict } from './statements';
import type { Table } from './table';

/**
 * Works out columns that depend on several tables, once a batch has been written. Its result must depend only on what
 * the tables then hold, so that it is the same however the events fall into batches.
 */
export type Derivation<Key> = (db: Sql, schema: string, keys: Key[], rows: Changes) => Promise<void>;

/** What a batch of events does to the read tables. The changes to one row merge into one. */
export class Changes {
  private readonly stages: Change[][] = [];
  private byRow = new Map<string, Change>();
  private readonly derivations = new Map<Derivation<never>, Map<string, unknown>>();

  /** Inserts a whole row, or replaces it. */
  put<Row extends object>(table: Table<Row>, row: NoInfer<Row>): void {
    const id = rowId(table, row);
    const earlier = this.byRow.get(id);
    const fields: Change['fields'] = { ...(row as object) };
    if (earlier?.action === 'put')
      for (const column of table.setOnce ?? []) fields[column] = earlier.fields[column];
    this.byRow.set(id, { table, action: 'put', by: table.key, fields });
  }

  /** `fields` holds the row's key and the columns to set. */
  update<Row extends object>(table: Table<Row>, fields: Partial<NoInfer<Row>>): void {
    const id = rowId(table, fields);
    const earlier = this.byRow.get(id);
    if (!earlier) this.byRow.set(id, { table, action: 'update', by: table.key, fields: { ...fields } });
    else if (earlier.action !== 'delete') Object.assign(earlier.fields, fields);
  }

  delete<Row extends object>(table: Table<Row>, key: Partial<NoInfer<Row>>): void {
    this.byRow.set(rowId(table, key), { table, action: 'delete', by: table.key, fields: key });
  }

  deleteWhere<Row extends object>(table: Table<Row>, where: Partial<NoInfer<Row>>): void {
    this.alone({ table, action: 'delete', by: Object.keys(where), fields: where });
  }

  updateWhere<Row extends object>(
    table: Table<Row>,
    where: Partial<NoInfer<Row>>,
    set: Partial<NoInfer<Row>>,
  ): void {
    this.alone({ table, action: 'update', by: Object.keys(where), fields: where, set });
  }

  /**
   * Changes the key of the rows that `where` selects. A row that already has the new key wins, except for the
   * columns in `onConflict`.
   */
  move<Row extends object>(
    table: Table<Row>,
    where: Partial<NoInfer<Row>>,
    to: Partial<NoInfer<Row>>,
    onConflict: OnConflict<keyof Row & string> = {},
  ): void {
    const by = Object.keys(where);
    this.alone({ table, action: 'copy', by, fields: { ...where, ...to }, from: { where, onConflict } });
    this.deleteWhere(table, where);
  }

  /** The derivation runs once for the batch, with all the keys that it was given. */
  derive<Key>(derivation: Derivation<Key>, key: NoInfer<Key>): void {
    const keys = this.derivations.get(derivation) ?? new Map<string, unknown>();
    this.derivations.set(derivation, keys.set(JSON.stringify(key), key));
  }

  async write(transaction: Sql, schema: string): Promise<void> {
    const stages = [...this.stages, [...this.byRow.values()]];
    const sums = summing(stages.flat(), schema);
    const statements = [
      ...sums.map((add) => add(-1)),
      ...stages.flatMap((stage) => statementsFor(stage, schema)),
      ...sums.map((add) => add(1)),
    ];
    for (const statement of statements) await statement.execute(transaction);
    for (const [derivation, keys] of this.derivations) {
      const derived = new Changes();
      await derivation(transaction, schema, [...keys.values()] as never[], derived);
      await derived.write(transaction, schema);
    }
  }

  /**
   * A change that does not select its rows by key must run after all earlier changes, and before all later
   * ones.
   */
  private alone(change: Change): void {
    this.stages.push([...this.byRow.values()], [change]);
    this.byRow = new Map();
  }
}

function rowId<Row>(table: Table<Row>, fields: Partial<Row>): string {
  return `${table.name} ${table.key.map((column) => fields[column]).join(' ')}`;
}
