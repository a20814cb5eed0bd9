import { formatCount } from '@chalkpost/contract';
import { query } from '@chalkpost/testing';
import type { Figure } from '../figure';
import { percentile } from '../percentile';
import { call } from '../rig/client';
import type { Original } from '../rig/copies';
import { untilIdle } from '../rig/metrics';
import type { Rig } from '../rig/rig';
import {
  CLASS_SIZE,
  liveOneWeek,
  schoolWith,
  WEEKS_A_YEAR,
  weeksBack,
  type School,
} from '../rig/school-years';
import { inTurn, timed } from '../rig/timing';
import { findingQueries, placeholdersIn } from './finding-queries';

const MOST_SLOWDOWN = 1.5;
const MOST_MILLISECONDS = 100;

interface Times {
  median: number;
  p95: number;
}

/** Sent, search, the library and the tables, with a long history and with many people. */
export async function finding(rig: Rig): Promise<Figure[]> {
  const week = await liveOneWeek(rig);
  const intakes = Math.ceil(rig.amount(10_000) / (2 * CLASS_SIZE));
  // Half of them still have time for this week's homework, and the others are late with last week's.
  const weeks = Array.from({ length: intakes }, (_, index) => [index < intakes / 2 ? 1 : 0]);
  const [young, old] = await Promise.all([withFormerClasses(rig, week, 1), withFormerClasses(rig, week, 10)]);
  const [short = [], long = []] = await measure([young, old], rig.amount(100));
  // Not beside the others: filling the embedded database blocks this process, and their transactions would time out.
  const large = await schoolWith(rig, 'embedded', week, weeks);
  const [many = []] = await measure([large], rig.amount(40));

  const people = `${formatCount(intakes * 2 * CLASS_SIZE)} people`;
  const headings = ['1 year', '10 years', people].flatMap((side) => [`Median, ${side}`, `p95, ${side}`]);
  console.log(`\n| Query | ${headings.join(' | ')} | Ratio of p95 |\n${'|---'.repeat(8)}|`);
  const rows = findingQueries.map((path, index) => {
    const sides = [short[index], long[index], many[index]] as [Times, Times, Times];
    const [one, ten, crowded] = sides.map(({ p95 }) => p95) as [number, number, number];
    const times = sides.flatMap(({ median, p95 }) => [show(median), show(p95)]);
    console.log(`| ${path} | ${times.join(' | ')} | ${(ten / one).toFixed(2)} |`);
    return { path, one, ten, crowded, ratio: ten / one };
  });

  const steepest = rows.reduce((a, b) => (a.ratio > b.ratio ? a : b));
  const slowest = rows.reduce((a, b) => (a.crowded > b.crowded ? a : b));
  const among = (within: unknown[]): string =>
    `among ${rows.length} queries (${within.length} within the goal)`;
  return [
    {
      work: `Finding, with 10× the history: the worst ratio of p95 ${among(rows.filter(({ ratio }) => ratio <= MOST_SLOWDOWN))}`,
      chalkpost: `${show(steepest.ten)}, \`${steepest.path}\``,
      baseline: show(steepest.one),
      value: steepest.ratio,
      goal: { atMost: MOST_SLOWDOWN },
    },
    {
      work: `Finding, with ${people}, embedded: the worst p95 ${among(rows.filter(({ crowded }) => crowded <= MOST_MILLISECONDS))}`,
      chalkpost: `\`${slowest.path}\``,
      value: slowest.crowded,
      unit: ' ms',
      goal: { atMost: MOST_MILLISECONDS },
    },
  ];
}

/** Each year has new classes. Those of earlier years are archived, with their pupils. */
async function withFormerClasses(rig: Rig, week: Original[], years: number): Promise<School> {
  const intakes = weeksBack(years).map((yearsAgo) => weeksBack(WEEKS_A_YEAR, yearsAgo * WEEKS_A_YEAR));
  const school = await schoolWith(rig, 'server', week, intakes);
  const { teacher, product, storeSettings } = school;
  const groups = (await teacher.list('/groups')) as { id: string; createdAt: string }[];
  const former = groups.sort((a, b) => a.createdAt.localeCompare(b.createdAt)).slice(0, -2);
  if (former.length > 0) {
    await teacher.ok('POST', '/groups/archive', {
      groupIds: former.map(({ id }) => id),
      archivePeople: true,
    });
    await untilIdle(product.url);
  }
  await query(storeSettings.DATABASE_URL ?? '', 'vacuum analyze');
  return school;
}

/** For each school, the times of each query. The schools take turns, and each query's first request is left out. */
async function measure(schools: School[], rounds: number): Promise<Times[][]> {
  const sides = await Promise.all(
    schools.map(async (school) => ({
      ...school,
      values: await placeholdersIn(school),
      times: [] as number[][],
    })),
  );
  for (const [index, template] of findingQueries.entries())
    for (let round = 0; round <= rounds; round++)
      for (const { teacher, values, times } of inTurn(sides, round)) {
        const path = encodeURI(template.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? ''));
        const elapsed = await timed(() => call(teacher, 'GET', path));
        if (round > 0) (times[index] ??= []).push(elapsed);
      }
  return sides.map(({ times }) =>
    times.map((taken) => ({ median: percentile(taken, 50), p95: percentile(taken, 95) })),
  );
}

function show(time: number): string {
  return `${time.toFixed(1)} ms`;
}
