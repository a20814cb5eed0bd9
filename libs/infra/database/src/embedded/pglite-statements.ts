import type { PGlite, Results } from '@electric-sql/pglite';
import { LRUCache } from 'lru-cache';

export type Query = (text: string, parameters: readonly unknown[]) => Promise<Results>;

type Messages = Awaited<ReturnType<PGlite['execProtocolStream']>>;

interface Statement {
  name: string;
  parameterTypes: number[];
  /**
   * The statement's row description, if it returns rows. It is cached, so a cursor's name must always stand
   * for the same columns.
   */
  columns: Messages;
}

const MOST_STATEMENTS = 300;
/**
 * How long query plans are kept, in statements run plus rows written. A query plan for a small table must not
 * outlive an import of thousands of rows.
 */
const PLANS_LAST = 1_000;

/**
 * PGlite's own `query` parses the text each time, and calls into Postgres six times. This keeps statements
 * prepared and calls once. Calls must not overlap.
 */
export async function preparedQueries(pglite: PGlite): Promise<Query> {
  const { parse, protocol } = await import('@electric-sql/pglite');
  const { serialize } = protocol;
  const [execute, sync] = [serialize.execute({}), serialize.sync()];
  const send = (...messages: Uint8Array[]): Promise<Messages> =>
    pglite.execProtocolStream(Buffer.concat([...messages, sync]), { syncToFs: false });

  const closings: Uint8Array[] = [];
  const statements = new LRUCache<string, Statement>({
    max: MOST_STATEMENTS,
    dispose: ({ name }) => closings.push(serialize.close({ type: 'S', name })),
  });
  let prepared = 0;
  let wear = 0;

  async function prepare(text: string): Promise<Statement> {
    const name = `s${prepared++}`;
    const described = await send(
      ...closings.splice(0),
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const statement = {
      name,
      parameterTypes: parse.parseDescribeStatementResults(described),
      columns: described.filter((message) => message.name === 'rowDescription'),
    };
    statements.set(text, statement);
    return statement;
  }

  return async (text, parameters) => {
    // DDL has no parameters, and may change what a prepared `select *` returns.
    if (parameters.length === 0 && /^\s*(alter|drop)\b/i.test(text)) statements.clear();
    const { name, parameterTypes, columns } = statements.get(text) ?? (await prepare(text));
    const values = parameters.map((value, index) =>
      value === null || value === undefined
        ? null
        : (pglite.serializers[parameterTypes[index] ?? 0] ?? String)(value),
    );

    const messages = await send(serialize.bind({ statement: name, values }), execute);
    // PGlite swallows errors thrown inside Postgres, and a missing result must not be mistaken for an empty
    // one.
    const [result] = parse.parseResults([...columns, ...messages], pglite.parsers);
    if (!result || !messages.some((message) => message.name === 'commandComplete'))
      throw new Error('The embedded database did not finish a statement');
    wear += 1 + (result.affectedRows ?? 0);
    if (wear > PLANS_LAST) {
      wear = 0;
      await pglite.exec('discard plans');
    }
    return result;
  };
}
