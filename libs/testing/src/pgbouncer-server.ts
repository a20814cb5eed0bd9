import { chown, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port';
import { findPgBouncer } from './needs';
import { query, unprivileged } from './postgres-server';
import { spawnServer, whenAnswering, type RunningServer } from './server-process';

type PoolMode = 'session' | 'transaction' | 'statement';

export interface PgBouncer extends RunningServer {
  /** The same database, through the pooler. */
  url: string;
  /** Connections that are open stay so. */
  switchTo(mode: PoolMode): Promise<void>;
}

/** A PgBouncer on loopback in front of one database, with its defaults but for the mode. */
export async function startPgBouncer(databaseUrl: string, mode: PoolMode): Promise<PgBouncer> {
  const behind = new URL(databaseUrl);
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'chalkpost-pgbouncer-'));
  const user = unprivileged();
  if (user) await chown(folder, user.uid, user.gid);
  await writeFile(join(folder, 'users'), `"${behind.username}" ""\n`);
  await writeFile(
    join(folder, 'pgbouncer.ini'),
    `[databases]
* = host=${behind.hostname} port=${behind.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users
admin_users = ${behind.username}
server_tls_sslmode = prefer
pool_mode = ${mode}
`,
  );
  const at = (database: string): string => `postgres://${behind.username}@127.0.0.1:${port}${database}`;
  const server = spawnServer([findPgBouncer() ?? 'pgbouncer', 'pgbouncer.ini'], folder, 'SIGKILL', user);
  return {
    ...(await whenAnswering('PgBouncer', server, () => query(at('/pgbouncer'), 'show version'))),
    url: at(behind.pathname),
    switchTo: async (next) => void (await query(at('/pgbouncer'), `set pool_mode = '${next}'`)),
  };
}
