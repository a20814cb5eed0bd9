import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { formatCount } from '@chalkpost/contract';
import { openParts } from '@chalkpost/host';
import { Clock } from '@chalkpost/runtime';
import { builtCommand, Launched, usePostgres, type Variables } from '@chalkpost/testing';
import { fillLog, writeExport } from './synthetic-log';

const asked = process.argv.slice(2).map(Number);
if (!asked.every((count) => Number.isInteger(count) && count > 0))
  throw new Error('Give numbers of events, as in: npm run bench:backup -- 20000');
const sizes = asked.length > 0 ? asked : [100_000, 1_000_000];

/** Linux's own high-water mark, which sampling cannot miss. `maxRSS` would start from the parent process's size. */
const REPORT_PEAK = `data:text/javascript,import fs from 'node:fs'; process.on('exit', () => console.log(fs.readFileSync('/proc/self/status', 'utf8')))`;
if (process.platform !== 'linux') throw new Error('This benchmark reads /proc, and so needs Linux.');

async function measure(what: string, words: string[], variables: Variables): Promise<void> {
  const start = performance.now();
  const launched = new Launched(
    [...builtCommand.toSpliced(1, 0, '--import', REPORT_PEAK), ...words],
    variables,
  );
  if ((await launched.exitCode()) !== 0) throw new Error(`${what} failed:\n${launched.output}`);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const megabytes = Math.round((Number(/^VmHWM:\s+(\d+)/m.exec(launched.output)?.[1]) * 1024) / 1e6);
  const reports = launched.output.match(/so far$|^Loaded/gm)?.length ?? 0;
  console.log(`  ${what}: ${seconds} s, at most ${megabytes} MB resident, ${reports} lines of progress`);
}

async function megabytesOf(path: string): Promise<number> {
  return Math.round((await stat(path)).size / 1e6);
}

const APP_SECRET = 'the secret of the benchmark of backups';
const postgres = await usePostgres();
const folder = await mkdtemp(join(tmpdir(), 'chalkpost-'));
try {
  for (const count of sizes) {
    const [file, exported] = [join(folder, 'bench.backup'), join(folder, 'history.ndjson')];
    const source = { APP_SECRET, DATA_DIR: folder, DATABASE_URL: await postgres.createDatabase() };
    const target = { ...source, DATABASE_URL: await postgres.createDatabase() };
    const embedded = { APP_SECRET, DATA_DIR: join(folder, `embedded-${count}`) };
    const parts = await openParts(contexts, new Settings(source), new Clock());
    await Promise.all([fillLog(parts, count), writeExport(parts, count, exported)]).finally(() =>
      parts.close(),
    );

    console.log(`${formatCount(count)} events`);
    await measure('backup', ['backup', file], source);
    await measure('verify, of the backup', ['verify', file], source);
    await measure('restore', ['restore', file], target);
    await measure('verify, of the restored log', ['verify'], target);
    await measure('verify, of an export', ['verify', exported], {});
    await measure('restore, embedded', ['restore', file], embedded);
    await measure('backup, embedded', ['backup', file], embedded);
    console.log(
      `  The backup has ${await megabytesOf(file)} MB, and the export ${await megabytesOf(exported)} MB`,
    );
  }
} finally {
  await postgres.stop();
  await rm(folder, { recursive: true });
}
