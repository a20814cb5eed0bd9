import { barePool } from '../baselines/bare-pool';
import type { Figure } from '../figure';
import { percentile } from '../percentile';
import { call } from '../rig/client';
import { untilIdle } from '../rig/metrics';
import type { Rig } from '../rig/rig';
import { openSchool, quickHomework } from '../rig/school-years';
import { machineTime } from '../rig/timing';

const CLASS_SIZE = 30;

/** Every round counts, also the first, in which the product is cold and has no connection open. */
export async function sendToClass(rig: Rig): Promise<Figure[]> {
  const { product, teacher, sink } = await openSchool(rig, 'embedded');
  const { groupId } = await teacher.addClass(CLASS_SIZE);
  const untilLastMail = async (send: () => Promise<unknown>): Promise<number> => {
    const last = sink.reaches((await sink.count()) + CLASS_SIZE);
    const start = machineTime();
    await send();
    return (await last).at - start;
  };

  const [ours, theirs]: [number[], number[]] = [[], []];
  let sendBare: ((count: number) => Promise<unknown>) | undefined;
  for (let round = 0; round < rig.amount(40); round++) {
    ours.push(await untilLastMail(() => call(teacher, 'POST', '/instances', { ...quickHomework, groupId })));
    await untilIdle(product.url);
    const send = (sendBare ??= await barePool(rig, sink.url, (await sink.reaches(0)).source));
    theirs.push(await untilLastMail(() => send(CLASS_SIZE)));
  }
  const summarise = (times: number[]): string =>
    `median ${Math.round(percentile(times, 50))} ms, worst ${Math.round(percentile(times, 100))} ms`;
  return [
    {
      work: `"Send now" to ${CLASS_SIZE}, embedded, p95`,
      chalkpost: summarise(ours),
      baseline: summarise(theirs),
      value: percentile(ours, 95),
      unit: ' ms',
      goal: { atMost: 500 },
    },
  ];
}
