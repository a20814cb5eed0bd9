import type { Sql } from '@chalkpost/database';
import { groupBy } from '@chalkpost/runtime';
import { sql, type RawBuilder } from 'kysely';
import type { Table } from './read-model';

type Fields = Record<string, unknown>;

/** Rows that name the same columns are written by one statement. */
interface Change {
  table: { name: string; key: string[] };
  action: 'put' | 'update' | 'delete';
  /** The columns that pick the rows. */
  by: string[];
  fields: Fields;
  /** New values for columns that also pick the rows. */
  set?: Fields;
}

/** What a batch of events does to the read tables. The changes to one row merge into one. */
export class Changes {
  private readonly stages: Change[][] = [];
  private byRow = new Map<string, Change>();

  /** Inserts a whole row, or replaces it. */
  put<Row extends object>(table: Table<Row>, row: NoInfer<Row>): void {
    this.byRow.set(rowId(table, row), { table, action: 'put', by: table.key, fields: { ...row } as Fields });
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

  async write(transaction: Sql, schema: string): Promise<void> {
    for (const stage of [...this.stages, [...this.byRow.values()]]) {
      for (const alike of groupBy(stage, shapeOf).values())
        await statementFor(alike, schema).execute(transaction);
    }
  }

  /** A change to rows that we cannot name must see all that came before it, and nothing after. */
  private alone(change: Change): void {
    this.stages.push([...this.byRow.values()], [change]);
    this.byRow = new Map();
  }
}

function rowId<Row>(table: Table<Row>, fields: Partial<Row>): string {
  return `${table.name} ${table.key.map((column) => fields[column]).join(' ')}`;
}

function shapeOf({ table, action, fields }: Change): string {
  return `${action} ${table.name} ${Object.keys(fields).join(' ')}`;
}

function statementFor(alike: [Change, ...Change[]], schema: string): RawBuilder<unknown> {
  const [{ table, action, by, fields, set }] = alike;
  const name = sql.id(schema, table.name);
  const names = Object.keys(fields).map((field) => [field, snakeCase(field)] as const);
  const json = JSON.stringify(
    alike.map((change) => Object.fromEntries(names.map(([field, column]) => [column, change.fields[field]]))),
  );
  const given = sql`json_populate_recordset(null::${name}, ${json}::text::json)`;
  const matching = sql.join(
    by.map((column) => sql`stored.${sql.id(column)} = given.${sql.id(column)}`),
    sql` and `,
  );
  const copiedFrom = (source: string): RawBuilder<unknown>[] =>
    Object.keys(fields)
      .filter((column) => !by.includes(column))
      .map((column) => sql`${sql.id(column)} = ${sql.id(source, column)}`);

  if (action === 'delete') return sql`delete from ${name} stored using ${given} given where ${matching}`;
  if (action === 'put') {
    return sql`insert into ${name} select * from ${given}
      on conflict (${sql.join(by.map((column) => sql.id(column)))}) do update set ${sql.join(copiedFrom('excluded'))}`;
  }
  const assignments = set
    ? Object.entries(set).map(([column, value]) => sql`${sql.id(column)} = ${value}`)
    : copiedFrom('given');
  return sql`update ${name} stored set ${sql.join(assignments)} from ${given} given where ${matching}`;
}

function snakeCase(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
