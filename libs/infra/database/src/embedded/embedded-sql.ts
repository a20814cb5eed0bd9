import type { PGlite } from '@electric-sql/pglite';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { createSql } from '../create-sql';
import type { Sql } from '../database';
import { preparedQueries } from './pglite-statements';

/** Kysely's Postgres dialect, over a pool of one connection. */
export async function embeddedSql(pglite: PGlite): Promise<Sql> {
  let lastTurn: Promise<void> = Promise.resolve();
  let release = (): void => undefined;

  const client = {
    query: await preparedQueries(pglite),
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
  return createSql(pool);
}
