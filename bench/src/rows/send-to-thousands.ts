import { formatCount } from '@chalkpost/contract';
import { barePool } from '../baselines/bare-pool';
import { compareRates, type Figure } from '../figure';
import { call } from '../rig/client';
import { untilIdle } from '../rig/metrics';
import type { Rig, Size } from '../rig/rig';
import { openSchool, quickHomework } from '../rig/school-years';
import { timed } from '../rig/timing';

const ROUNDS = 3;

/** The two sides take turns, since the machine's speed drifts. Every round counts, the first and cold one too. */
export async function sendToThousands(rig: Rig): Promise<Figure[]> {
  return [await measure(rig, 'server', 0.7), await measure(rig, 'embedded', 0.5)];
}

async function measure(rig: Rig, size: Size, goal: number): Promise<Figure> {
  const count = rig.amount(5_000);
  const { product, teacher, sink } = await openSchool(rig, size);
  const groupId = await teacher.create('/groups', { name: 'School' });
  const people = Array.from({ length: count }, (_, n) => `Student ${n},student${n}@school.example`);
  await teacher.ok('POST', `/people/import?groupId=${groupId}`, ['Name,Email', ...people].join('\n'));
  await untilIdle(product.url);

  let [ours, theirs] = [0, 0];
  let sendBare: ((count: number) => Promise<unknown>) | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    const last = (await sink.count()) + count;
    ours += await timed(async () => {
      await call(teacher, 'POST', '/instances', { ...quickHomework, groupId });
      await sink.reaches(last);
      await untilIdle(product.url);
    });
    const send = (sendBare ??= await barePool(rig, sink.url, (await sink.reaches(last)).source));
    theirs += await timed(() => send(count));
  }
  await product.kill('SIGTERM');
  const work = `Sending to ${formatCount(count)}, outcomes recorded${size === 'embedded' ? ', embedded' : ''}`;
  return compareRates(work, { count, elapsed: ours / ROUNDS }, { count, elapsed: theirs / ROUNDS }, goal);
}
