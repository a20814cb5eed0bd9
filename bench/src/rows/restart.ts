import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { until } from '@chalkpost/testing';
import type { Figure } from '../figure';
import { percentile } from '../percentile';
import { readMetrics } from '../rig/metrics';
import type { Rig } from '../rig/rig';
import { liveOneWeek, schoolOf } from '../rig/school-years';
import { timed } from '../rig/timing';

const RESTARTS = 5;
/** V8 goes on compiling the database in the background for a while after it is ready. */
const SETTLING = 20_000;

export async function restart(rig: Rig): Promise<Figure[]> {
  const { storeSettings, product, teacher } = await schoolOf(rig, 'embedded', await liveOneWeek(rig), 1);
  const starts: number[] = [];
  while (starts.length < RESTARTS) {
    await product.kill('SIGTERM');
    starts.push((await timed(() => product.restart())) / 1000);
  }
  for (const path of ['/dashboard', '/people', '/instances', '/activity']) await teacher.get(path);
  const megabytes = (await readMetrics(product.url))('process_resident_memory_bytes') / 1e6;

  // The daily backup runs a minute after start-up and then once a day, so it does not count as idle load.
  const backups = (): Promise<string[]> => readdir(join(storeSettings.DATA_DIR, 'backups')).catch(() => []);
  await until(
    'the daily backup is made',
    async () => (await backups()).some((name) => name.endsWith('.backup')),
    180_000,
  );
  await setTimeout(SETTLING);
  const before = await readMetrics(product.url);
  const idle = await timed(() => setTimeout(rig.amount(120_000)));
  const after = await readMetrics(product.url);
  const busy = after('process_cpu_seconds_total') - before('process_cpu_seconds_total');
  return [
    {
      work: 'Embedded with a year of data: ready after a restart',
      chalkpost: `median of ${RESTARTS}, worst ${percentile(starts, 100).toFixed(1)} s`,
      ...{ value: percentile(starts, 50), unit: ' s', goal: { atMost: 3 } },
    },
    {
      work: 'The same: resident memory at rest',
      chalkpost: `${Math.round(megabytes)} MB just after the start`,
      ...{ value: after('process_resident_memory_bytes') / 1e6, unit: ' MB', goal: { atMost: 450 } },
    },
    {
      work: 'The same: idle CPU, of one core',
      chalkpost: `over ${Math.round(idle / 1000)} s`,
      ...{ value: (busy * 1000 * 100) / idle, unit: '%', goal: { atMost: 1 } },
    },
  ];
}
