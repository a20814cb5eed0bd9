import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { chown, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { dockerRuns, images, startContainer } from './docker';
import { freePort } from './free-port';
import { findPostgres } from './needs';
import { spawnServer, whenAnswering, type RunningServer, type ServerProcess } from './server-process';
import type { SmallDisk } from './small-disk';

export interface PostgresServer extends RunningServer {
  /** Answers with the URL of a new, empty database. */
  createDatabase(): Promise<string>;
}

/** A private PostgreSQL server on loopback, whose data goes when it stops. */
export async function startPostgres(disk?: SmallDisk): Promise<PostgresServer> {
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const server = await (disk
    ? onSmallDisk(port, disk)
    : dockerRuns()
      ? inContainer(port)
      : onThisMachine(port));
  return {
    ...(await whenAnswering('PostgreSQL', server, () => query(url, 'select 1'), 'SIGINT')),
    createDatabase: () => createDatabaseBeside(url),
  };
}

export interface TlsPostgresServer extends PostgresServer {
  /** The file with the certificate of the private authority that has signed the server's. */
  authority: string;
}

/** As a hosted one, it has a certificate from a private authority, and opens the databases that it creates only to TLS. */
export async function startTlsPostgres(names = 'DNS:localhost,IP:127.0.0.1'): Promise<TlsPostgresServer> {
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  let authority = '';
  const server = await onThisMachine(port, async (folder) => {
    const certify = (words: string): unknown =>
      execFileSync(
        'openssl',
        `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${words}`.split(' '),
        {
          ...unprivileged(),
          cwd: folder,
          stdio: 'pipe',
        },
      );
    certify('-subj /CN=Authority -keyout authority.key -out authority.crt');
    certify(
      `-subj /CN=Server -addext subjectAltName=${names} -CA authority.crt -CAkey authority.key -keyout server.key -out server.crt`,
    );
    authority = join(folder, 'authority.crt');
    await writeFile(join(folder, 'postgresql.auto.conf'), 'ssl = on\n');
    await writeFile(join(folder, 'pg_hba.conf'), 'hostssl all all all trust\nhost postgres all all trust\n');
  });
  return {
    ...(await whenAnswering('PostgreSQL', server, () => query(url, 'select 1'), 'SIGINT')),
    createDatabase: () => createDatabaseBeside(url),
    authority,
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

async function onThisMachine(
  port: number,
  configure?: (folder: string) => Promise<void>,
): Promise<ServerProcess> {
  const folder = await mkdtemp(join(tmpdir(), 'chalkpost-postgres-'));
  const user = unprivileged();
  if (user) await chown(folder, user.uid, user.gid);
  const [[initdb = '', ...words], serve] = commandsFor(folder, port);
  execFileSync(initdb, words, { ...user, cwd: folder, stdio: 'pipe' });
  await configure?.(folder);
  return spawnServer(serve, folder, 'SIGINT', user);
}

async function onSmallDisk(port: number, disk: SmallDisk): Promise<ServerProcess> {
  // Whoever enters the disk's namespace is root there, so this enters another.
  const [enter = '', ...words] = [...disk.enter, 'unshare', '--map-user=1', '--map-group=1'];
  const [initdb, serve] = commandsFor(join(disk.folder, 'postgres'), port);
  execFileSync(enter, [...words, ...initdb], { stdio: 'pipe' });
  return spawnServer(
    [enter, ...words, ...serve],
    await mkdtemp(join(tmpdir(), 'chalkpost-postgres-')),
    'SIGINT',
  );
}

function commandsFor(folder: string, port: number): [initdb: string[], serve: string[]] {
  const programs = dirname(realpathSync(findPostgres() ?? 'initdb'));
  return [
    [
      join(programs, 'initdb'),
      '-D',
      folder,
      '-U',
      'postgres',
      '-A',
      'trust',
      '-E',
      'UTF8',
      '--locale=C',
      '--no-sync',
    ],
    [join(programs, 'postgres'), '-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', '', ...SETTINGS],
  ];
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}
