import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { freePort } from './free-port';
import { findPostgres } from './needs';
import { until } from './until';

export interface PostgresServer {
  /** Answers with the URL of a new, empty database. */
  createDatabase(): Promise<string>;
  /** Stops the server, runs `work`, and starts it again on the same data. */
  whileDown(work: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

/** A private PostgreSQL server on loopback, in a folder that goes when it stops. */
export async function startPostgres(): Promise<PostgresServer> {
  const programs = dirname(realpathSync(findPostgres() ?? 'initdb'));
  const folder = await mkdtemp(join(tmpdir(), 'chalkpost-postgres-'));
  const user = unprivileged();
  if (user) await chown(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: 'ignore' } as const;
  execFileSync(
    join(programs, 'initdb'),
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'],
    options,
  );

  const port = await freePort();
  const urlOf = (database: string): string => `postgres://postgres@127.0.0.1:${port}/${database}`;
  const launch = async (): Promise<() => Promise<unknown>> => {
    const server = spawn(
      join(programs, 'postgres'),
      ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', ''],
      options,
    );
    const closed = once(server, 'close');
    const halt = (): boolean => server.kill('SIGINT');
    process.on('exit', halt);
    await until('PostgreSQL answers', () => query(urlOf('postgres'), 'select 1').catch(() => undefined));
    return () => {
      process.off('exit', halt);
      halt();
      return closed;
    };
  };
  let halt = await launch();

  return {
    async createDatabase() {
      const name = `chalkpost_${randomUUID().slice(0, 8)}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async whileDown(work) {
      await halt();
      try {
        await work();
      } finally {
        halt = await launch();
      }
    },
    async stop() {
      await halt();
      await rm(folder, { recursive: true });
    },
  };
}

export async function query(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Record<string, unknown>>(text)).rows;
  } finally {
    await client.end();
  }
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}
