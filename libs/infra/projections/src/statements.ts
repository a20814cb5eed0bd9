import { groupBy } from '@chalkpost/runtime';
import { sql, type RawBuilder } from 'kysely';
import { snakeCase } from './columns';
import type { Sums } from './table';

type Fields = Record<string, unknown>;

/**
 * The columns that an existing row takes from a row that is moved onto its key: always, or only if the new
 * value is greater.
 */
export interface OnConflict<Column = string> {
  take?: Column[];
  takeGreater?: Column[];
}

export interface Change {
  table: { name: string; key: string[]; setOnce?: string[]; sums?: Sums };
  action: 'put' | 'update' | 'delete' | 'copy';
  /** The columns that pick the rows. */
  by: string[];
  fields: Fields;
  /** New values for columns that also pick the rows. */
  set?: Fields;
  /** For a copy, the source rows. */
  from?: { where: Fields; onConflict: OnConflict };
}

type Alike = [Change, ...Change[]];

/** Changes that name the same columns are written by one statement. No two may touch one row. */
export function statementsFor(changes: Change[], schema: string): RawBuilder<unknown>[] {
  const shapeOf = ({ table, action, fields }: Change): string =>
    `${action} ${table.name} ${Object.keys(fields).join(' ')}`;
  return [...groupBy(changes, shapeOf).values()].map((alike) => statementFor(alike, schema));
}

/** Statements that add the affected rows to the running sums, or subtract them. */
export function summing(changes: Change[], schema: string): ((sign: 1 | -1) => RawBuilder<unknown>)[] {
  const byTable = groupBy(changes.filter(altersSums), ({ table }) => table.name);
  return [...byTable.values()].flatMap((own) => {
    const [{ table }] = own;
    const { sums } = table;
    if (!sums) return [];
    const columns = sql.join([...table.key, ...sums.of].map((column) => sql.id('stored', column)));
    // Only key columns select the same rows before and after the change.
    const keyOf = ({ by }: Change): string[] => by.filter((column) => table.key.includes(column));
    const selects = [...groupBy(own, (change) => keyOf(change).join(' ')).values()].map((alike) => {
      const key = keyOf(alike[0]);
      return sql`select distinct ${columns} from ${sql.id(schema, table.name)} stored, ${given(alike, key, schema)}
        where ${matching(key)}`;
    });
    return (sign: 1 | -1) => sums.add(sql.join(selects, sql` union `), sign, schema);
  });
}

function altersSums({ table, action, fields, set }: Change): boolean {
  return (
    table.sums?.of.some((column) => action === 'delete' || action === 'copy' || column in (set ?? fields)) ??
    false
  );
}

function statementFor(alike: Alike, schema: string): RawBuilder<unknown> {
  const [{ table, action, by, fields, set, from }] = alike;
  if (from) return copying(alike[0], from, schema);
  const name = sql.id(schema, table.name);
  const rows = given(alike, Object.keys(fields), schema);
  const copiedFrom = (source: string): RawBuilder<unknown>[] =>
    Object.keys(fields)
      .filter((column) => !by.includes(column) && !table.setOnce?.includes(column))
      .map((column) => sql`${sql.id(column)} = ${sql.id(source, column)}`);

  if (action === 'delete') return sql`delete from ${name} stored using ${rows} where ${matching(by)}`;
  if (action === 'put') {
    return sql`insert into ${name} select * from ${rows}
      on conflict (${sql.join(by.map((column) => sql.id(column)))}) do update set ${sql.join(copiedFrom('excluded'))}`;
  }
  const assignments = set
    ? Object.entries(set).map(([column, value]) => sql`${sql.id(column)} = ${value}`)
    : copiedFrom('given');
  return sql`update ${name} stored set ${sql.join(assignments)} from ${rows} where ${matching(by)}`;
}

function copying(
  change: Change,
  { where, onConflict: { take = [], takeGreater = [] } }: NonNullable<Change['from']>,
  schema: string,
): RawBuilder<unknown> {
  const { table, by, fields } = change;
  const name = sql.id(schema, table.name);
  const replacing = [
    ...take.map((column) => sql`${sql.id(column)} = ${sql.id('excluded', column)}`),
    ...takeGreater.map(
      (column) =>
        sql`${sql.id(column)} = greatest(${sql.id(table.name, column)}, ${sql.id('excluded', column)})`,
    ),
  ];
  const newKey = JSON.stringify(Object.fromEntries(by.map((field) => [snakeCase(field), fields[field]])));
  return sql`insert into ${name} select copied.*
    from ${name} stored, ${given([{ ...change, fields: where }], by, schema)},
      json_populate_record(stored, ${newKey}::text::json) copied
    where ${matching(by)} on conflict (${sql.join(table.key.map((column) => sql.id(column)))})
    do ${replacing.length > 0 ? sql`update set ${sql.join(replacing)}` : sql`nothing`}`;
}

/** Without the limit, Postgres expects 100 rows, and reads a whole table to change one. */
function given(alike: Alike, fields: string[], schema: string): RawBuilder<unknown> {
  const names = fields.map((field) => [field, snakeCase(field)] as const);
  const json = JSON.stringify(
    alike.map((change) => Object.fromEntries(names.map(([field, column]) => [column, change.fields[field]]))),
  );
  const table = sql.id(schema, alike[0].table.name);
  return sql`(select * from json_populate_recordset(null::${table}, ${json}::text::json) limit ${alike.length}) given`;
}

function matching(columns: string[]): RawBuilder<unknown> {
  return sql.join(
    columns.map((column) => sql`stored.${sql.id(column)} = given.${sql.id(column)}`),
    sql` and `,
  );
}
