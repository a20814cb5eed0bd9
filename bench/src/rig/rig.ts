import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { openParts, type Parts } from '@chalkpost/host';
import { Clock } from '@chalkpost/runtime';
import { builtCommand, query, startProduct, usePostgres, type Product } from '@chalkpost/testing';

export type Size = 'embedded' | 'server';

/** The settings that say where an installation is. */
export type StoreSettings = { DATA_DIR: string; DATABASE_URL?: string };

/** Starts what a row needs, and ends it all afterwards. */
export class Rig {
  private readonly endings: (() => unknown)[] = [];

  constructor(private readonly options: { quick: boolean; profile?: string }) {}

  /** The amount to use: a tenth of `full` in a quick run. */
  amount(full: number): number {
    return this.options.quick ? Math.ceil(full / 10) : full;
  }

  async database(): Promise<string> {
    const postgres = await usePostgres();
    this.atEnd(() => postgres.stop());
    const url = await postgres.createDatabase();
    const lax = await query(
      url,
      `select name from pg_settings where name in ('fsync', 'synchronous_commit') and setting <> 'on'`,
    );
    if (lax.length > 0) throw new Error('The benchmark needs a PostgreSQL server with durable commits');
    return url;
  }

  async storeSettings(size: Size): Promise<StoreSettings> {
    const DATA_DIR = await mkdtemp(join(tmpdir(), 'chalkpost-'));
    this.atEnd(() => rm(DATA_DIR, { recursive: true, force: true }));
    return size === 'embedded' ? { DATA_DIR } : { DATA_DIR, DATABASE_URL: await this.database() };
  }

  /** The built command, with all three services in one process. */
  async product(storeSettings: StoreSettings, smtpUrl: string): Promise<Product> {
    const { profile } = this.options;
    const flags = profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(profile)}`] : [];
    const product = await startProduct(
      { ...storeSettings, SMTP_URL: smtpUrl },
      builtCommand.toSpliced(1, 0, ...flags),
    );
    this.atEnd(() => product.kill('SIGTERM').finally(() => product.stop()));
    return product;
  }

  async withParts<Result>(
    storeSettings: StoreSettings,
    use: (parts: Parts) => Promise<Result>,
  ): Promise<Result> {
    const parts = await openParts(contexts, new Settings(storeSettings), new Clock());
    return use(parts).finally(() => parts.close());
  }

  /** Runs a server in its own process. The server is sent `settings`, and replies with its port. */
  async serve(entry: string, settings: object = {}): Promise<{ child: ChildProcess; port: number }> {
    const child = fork(join(import.meta.dirname, `${entry}.js`), { execArgv: [] });
    this.atEnd(() => child.kill());
    child.send(settings);
    const [port] = (await once(child, 'message')) as [number];
    return { child, port };
  }

  atEnd(ending: () => unknown): void {
    this.endings.unshift(ending);
  }

  async close(): Promise<void> {
    for (const ending of this.endings.splice(0)) await ending();
  }
}
