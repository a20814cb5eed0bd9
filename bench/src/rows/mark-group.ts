import type { Figure } from '../figure';
import { percentile } from '../percentile';
import { call } from '../rig/client';
import { addYearGroup, handedInWorksheet, YEAR_SIZE } from '../rig/handed-in-worksheet';
import { untilIdle } from '../rig/metrics';
import type { Rig, Size } from '../rig/rig';
import { openSchool, type School } from '../rig/school-years';
import { inTurn, timed } from '../rig/timing';

const WARM_UP_ROUNDS = 3;

export async function markGroup(rig: Rig): Promise<Figure[]> {
  return [...(await measure(rig, 'server')), ...(await measure(rig, 'embedded'))];
}

async function measure(rig: Rig, size: Size): Promise<Figure[]> {
  const school = await openSchool(rig, size);
  const { id } = await handedInWorksheet(school, await addYearGroup(school));
  const figures: Figure[] = [];
  for (const [questionId, what] of [
    ['first', 'a question'],
    ['last', `the last question, which completes ${YEAR_SIZE} scores`],
  ] as const) {
    const [many, one] = await timeMarking(school, `/instances/${id}/questions/${questionId}`, rig.amount(50));
    figures.push({
      work: `Marking ${YEAR_SIZE} equal answers to ${what}${size === 'embedded' ? ', embedded' : ''}`,
      chalkpost: `median ${many.toFixed(1)} ms`,
      baseline: `median ${one.toFixed(1)} ms`,
      value: many / one,
      goal: { atMost: 3 },
    });
  }
  const recipients = (await school.teacher.list(`/instances/${id}/recipients?limit=200`)) as {
    score: number | null;
  }[];
  if (recipients.some(({ score }) => score === null)) throw new Error('Marking has left a score incomplete');
  await school.product.kill('SIGTERM');
  return figures;
}

/** The median times for the large group and for the group of one. Each round clears the marks first, untimed. */
async function timeMarking(
  { teacher, product }: School,
  question: string,
  rounds: number,
): Promise<[number, number]> {
  const groups = (await teacher.list(`${question}/answers`)) as { key: string; count: number }[];
  const [many, one] = [YEAR_SIZE, 1].map((size) => ({
    key: groups.find(({ count }) => count === size)?.key,
    times: [] as number[],
  }));
  if (!many?.key || !one?.key) throw new Error(`The answers are not grouped as ${YEAR_SIZE} and 1`);
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++)
    for (const { key, times } of inTurn([many, one], round)) {
      await call(teacher, 'POST', `${question}/mark`, { key, points: null });
      await untilIdle(product.url);
      const time = await timed(() => call(teacher, 'POST', `${question}/mark`, { key, points: 2 }));
      if (round >= 0) times.push(time);
      await untilIdle(product.url);
    }
  return [percentile(many.times, 50), percentile(one.times, 50)];
}
