import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Settings } from '@chalkpost/config';
import { formatCount } from '@chalkpost/domain';
import { openParts } from '@chalkpost/platform';
import { Clock } from '@chalkpost/runtime';
import { builtCommand, Launched, usePostgres, type Variables } from '@chalkpost/testing';
import { fillLog } from './synthetic-log';

const asked = process.argv.slice(2).map(Number);
if (!asked.every((count) => Number.isInteger(count) && count > 0))
  throw new Error('Give numbers of events, as in: npm run bench:backup -- 20000');
const sizes = asked.length > 0 ? asked : [100_000, 1_000_000];

/** The kernel's own high-water mark, which no sampling can miss. */
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`;

async function measure(what: string, words: string[], variables: Variables): Promise<void> {
  const start = performance.now();
  const launched = new Launched(
    [...builtCommand.toSpliced(1, 0, '--import', REPORT_PEAK), ...words],
    variables,
  );
  if ((await launched.exitCode()) !== 0) throw new Error(`${what} failed:\n${launched.output}`);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const megabytes = Math.round(Number(/^peak (\d+)/m.exec(launched.output)?.[1]) / 1024);
  const reports = launched.output.match(/so far$|^Loaded/gm)?.length ?? 0;
  console.log(`  ${what}: ${seconds} s, at most ${megabytes} MB resident, ${reports} lines of progress`);
}

const postgres = await usePostgres();
const folder = await mkdtemp(join(tmpdir(), 'chalkpost-'));
try {
  for (const count of sizes) {
    const file = join(folder, 'bench.backup');
    const source = { DATA_DIR: folder, DATABASE_URL: await postgres.createDatabase() };
    const target = { DATA_DIR: folder, DATABASE_URL: await postgres.createDatabase() };
    const parts = await openParts(new Settings(source), new Clock());
    await fillLog(parts, count).finally(() => parts.close());

    console.log(`${formatCount(count)} events`);
    await measure('backup', ['backup', file], source);
    await measure('verify, of the backup', ['verify', file], source);
    await measure('restore', ['restore', file], target);
    await measure('verify, of the restored log', ['verify'], target);
    console.log(`  The backup has ${Math.round((await stat(file)).size / 1e6)} MB`);
  }
} finally {
  await postgres.stop();
  await rm(folder, { recursive: true });
}
