import { sql, type Expression, type SqlBool } from 'kysely';
import type { SqlValue } from './queries';
import { literal, type Operand } from './values';

/** Unlike Kysely's `SqlBool`, which also covers databases that return 0 and 1, it is selected as a boolean. */
export type Condition = SqlValue<boolean>;

type Test = Expression<SqlBool | null>;

/** Leaves out those that are undefined, as from `when`. */
export function allOf(...tests: (Test | undefined)[]): Condition {
  const given = tests.filter((test) => test !== undefined);
  return given.length > 0 ? sql`(${sql.join(given, sql` and `)})` : sql`true`;
}

export function anyOf(...tests: [Test, ...Test[]]): Condition {
  return sql`(${sql.join(tests, sql` or `)})`;
}

/** A further condition, if the caller asked for it. */
export function when<Value>(value: Value, condition: (value: NonNullable<Value>) => Test): Test | undefined {
  return value ? condition(value) : undefined;
}

export function not(test: Test): Condition {
  return sql`(not ${test})`;
}

export function compare<Value>(
  left: Expression<Value>,
  operator: '=' | '<>' | '<' | '<=' | '>' | '>=' | '&&' | 'is distinct from' | 'is not distinct from',
  right: Operand<NoInfer<Value>>,
): Condition {
  return sql`(${left} ${sql.raw(operator)} ${right})`;
}

/** The values go into the statement's text, since Postgres cannot match a parameter to a partial index. */
export function is<Value extends string | null>(
  value: Expression<Value>,
  ...options: NoInfer<NonNullable<Value>>[]
): Condition {
  return sql`(${value} in (${sql.join(options.map(literal))}))`;
}

export function isNot<Value extends string | null>(
  value: Expression<Value>,
  ...options: NoInfer<NonNullable<Value>>[]
): Condition {
  return sql`(${value} not in (${sql.join(options.map(literal))}))`;
}

export function isNull(value: Expression<unknown>): Condition {
  return sql`(${value} is null)`;
}

export function isNotNull(value: Expression<unknown>): Condition {
  return sql`(${value} is not null)`;
}

export function isTrue(test: Test): Condition {
  return sql`(${test} is true)`;
}

export function exists(rows: Expression<object>): Condition {
  return sql`exists ${rows}`;
}

export function isIn<Value>(
  value: Expression<Value>,
  rows: Expression<Record<string, NoInfer<Value> | null>>,
): Condition {
  return sql`(${value} in ${rows})`;
}

/** `= any(…)` over an array of ids. With `arrayOf`, Postgres runs the subquery once and can then use an index. */
export function among(id: Expression<string | null>, ids: Operand<string[]>): Condition {
  return sql`(${id} = any(${Array.isArray(ids) ? sql`${ids}::uuid[]` : ids}))`;
}
