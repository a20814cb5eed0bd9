import type { PGlite } from '@electric-sql/pglite';
import { PostgresDialect, type Dialect, type PostgresPool, type PostgresPoolClient } from 'kysely';

/** Kysely's own Postgres dialect, over a pool of one connection whose users take turns. */
export function pgliteDialect(pglite: PGlite): Dialect {
  let lastTurn: Promise<void> = Promise.resolve();
  let release = (): void => undefined;

  const client = {
    query: (text: string, parameters: unknown[]) => pglite.query(text, parameters),
    release: () => release(),
  } as unknown as PostgresPoolClient;

  const pool: PostgresPool = {
    connect: () =>
      new Promise((grant) => {
        lastTurn = lastTurn.then(
          () =>
            new Promise((done) => {
              release = done;
              grant(client);
            }),
        );
      }),
    end: () => Promise.resolve(),
  };
  return new PostgresDialect({ pool });
}
