import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { chown, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { dockerRuns, images, startContainer } from './docker';
import { freePort } from './free-port';
import { findPostgres } from './needs';
import { spawnServer, whenAnswering, type RunningServer, type ServerProcess } from './server-process';

export interface PostgresServer extends RunningServer {
  /** Answers with the URL of a new, empty database. */
  createDatabase(): Promise<string>;
}

/** A private PostgreSQL server on loopback, whose data goes when it stops. */
export async function startPostgres(): Promise<PostgresServer> {
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const server = await (dockerRuns() ? inContainer(port) : onThisMachine(port));
  return {
    ...(await whenAnswering('PostgreSQL', server, () => query(url, 'select 1'), 'SIGINT')),
    createDatabase: () => createDatabaseBeside(url),
  };
}

export async function createDatabaseBeside(url: string): Promise<string> {
  const name = `chalkpost_${randomUUID().slice(0, 8)}`;
  await query(url, `create database ${name}`);
  return Object.assign(new URL(url), { pathname: name }).href;
}

export async function query(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 20_000 });
  await client.connect();
  try {
    return (await client.query<Record<string, unknown>>(text)).rows;
  } finally {
    await client.end();
  }
}

/** Room for several test files at once, each with the pools of several processes. */
const SETTINGS = ['-c', 'max_connections=300'];

function inContainer(port: number): Promise<ServerProcess> {
  return startContainer({
    image: images.postgres,
    port: { host: port, container: 5432 },
    environment: { POSTGRES_HOST_AUTH_METHOD: 'trust', POSTGRES_INITDB_ARGS: '-E UTF8 --locale=C' },
    command: ['postgres', ...SETTINGS],
  });
}

async function onThisMachine(port: number): Promise<ServerProcess> {
  const programs = dirname(realpathSync(findPostgres() ?? 'initdb'));
  const folder = await mkdtemp(join(tmpdir(), 'chalkpost-postgres-'));
  const user = unprivileged();
  if (user) await chown(folder, user.uid, user.gid);
  execFileSync(
    join(programs, 'initdb'),
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'],
    { ...user, cwd: folder, stdio: 'pipe' },
  );
  const where = ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', ''];
  return spawnServer([join(programs, 'postgres'), ...where, ...SETTINGS], folder, 'SIGINT', user);
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}
