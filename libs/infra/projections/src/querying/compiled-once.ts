import type { Sql } from '@chalkpost/database';
import { sql, ValueNode, type Expression, type OperationNode } from 'kysely';
import { LRUCache } from 'lru-cache';

type Values = Record<string, unknown>;

/** Stands for a parameter while a statement is built, and finds its value each time that the statement runs. */
export class Placeholder<Value> implements Expression<Value> {
  constructor(readonly valueIn: (values: Values) => Value) {}

  get expressionType(): Value | undefined {
    return undefined;
  }

  toOperationNode(): OperationNode {
    return ValueNode.create(this);
  }
}

/** A value, or its placeholder inside `compiledOnce`. */
export type Argument<Value> = Value | Placeholder<Value>;

export type Arguments<Given> = { [Name in keyof Given]: Argument<NonNullable<Given[Name]>> };

/** A parameter that is computed from an argument. */
export function parameter<Value, Result>(
  argument: Argument<Value>,
  compute: (value: Value) => Result,
): Expression<Result> {
  return argument instanceof Placeholder
    ? new Placeholder((values) => compute(argument.valueIn(values)))
    : sql.val(compute(argument));
}

/** A parameter that is computed from two arguments. */
export function parameterOfBoth<First, Second, Result>(
  first: Argument<First>,
  second: Argument<Second>,
  compute: (first: First, second: Second) => Result,
): Expression<Result> {
  const computeFrom = (values: Values): Result => compute(valueOf(first, values), valueOf(second, values));
  return first instanceof Placeholder || second instanceof Placeholder
    ? new Placeholder(computeFrom)
    : sql.val(computeFrom({}));
}

function valueOf<Value>(argument: Argument<Value>, values: Values): Value {
  return argument instanceof Placeholder ? argument.valueIn(values) : argument;
}

interface Statement {
  /** The SQL between the parameters. */
  fragments: TemplateStringsArray;
  parameters: readonly unknown[];
}

const MOST_VARIANTS = 100;

/**
 * For the queries of busy routes, since building a large statement costs more than sending it. `build` gets a
 * placeholder for each value that is given and not empty. It runs once for each such set of values and each `variant`,
 * which holds whatever else changes the statement's text.
 */
export function compiledOnce<Given extends object, Row, Variant = void>(
  build: (values: Arguments<Given>, variant: Variant) => Expression<Row>,
): (db: Sql, values: Given, variant: Variant) => Promise<Row[]> {
  const statements = new LRUCache<string, Statement>({ max: MOST_VARIANTS });

  function compile(db: Sql, names: string[], variant: Variant): Statement {
    const placeholders = names.map((name) => [name, new Placeholder((values) => values[name])]);
    const query = build(Object.fromEntries(placeholders) as Arguments<Given>, variant);
    // Plugins see the statement each time that it runs, and must not see it once more for being the first.
    const { sql: text, parameters } = sql`${query}`.compile(db.withoutPlugins());
    const fragments = text.split(/\$\d+/);
    if (fragments.length !== parameters.length + 1)
      throw new Error('A literal in the statement looks like a parameter');
    return { fragments: Object.assign(fragments, { raw: fragments }), parameters };
  }

  return async (db, given, variant) => {
    const values = given as Values;
    const names = Object.keys(values).filter((name) => (values[name] ?? '') !== '');
    const key = JSON.stringify([names, variant]);
    const statement = statements.get(key) ?? compile(db, names, variant);
    statements.set(key, statement);
    const parameters = statement.parameters.map((each): unknown =>
      each instanceof Placeholder ? each.valueIn(values) : each,
    );
    return (await sql<Row>(statement.fragments, ...parameters).execute(db)).rows;
  };
}
