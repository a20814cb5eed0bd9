import { handIn } from '@chalkpost/testing';
import type { Figure } from '../figure';
import { percentile } from '../percentile';
import { call } from '../rig/client';
import { untilIdle } from '../rig/metrics';
import type { Rig } from '../rig/rig';
import { liveOneWeek, schoolOf, type School } from '../rig/school-years';
import { inTurn, timed } from '../rig/timing';
import { screensQueries } from './screens-queries';
import { HAND_IN, rounds, type Ids, type Request } from './teachers-commands';

const MOST = 1.5;

interface Side extends School {
  ids: Ids;
  /** By request. The first of each is cold. */
  times: Map<string, number[]>;
}

/** Two installations take each request in turn, one at a time. Both have just been started. */
export async function longHistory(rig: Rig): Promise<Figure[]> {
  const week = await liveOneWeek(rig);
  const sides: [Side, Side] = [
    await prepare(await schoolOf(rig, 'server', week, 1)),
    await prepare(await schoolOf(rig, 'server', week, 10)),
  ];
  for (const path of screensQueries)
    for (let round = 0; round <= rig.amount(200); round++)
      for (const side of inTurn(sides, round)) await measure(side, { line: `GET ${path}` });
  for (const requests of rounds)
    for (let round = 0; round <= rig.amount(100); round++)
      for (const request of requests) for (const side of inTurn(sides, round)) await measure(side, request);

  const rows = [...sides[0].times.keys()].map((request) => {
    const [short, long] = sides.map(({ times }) => summarise(times.get(request) ?? [])) as [Summary, Summary];
    return { request, short, long, ratio: long.p95 / short.p95 };
  });
  const headings = ['Cold', 'Median', 'p95'].flatMap((figure) => [`${figure}, 1×`, `${figure}, 10×`]);
  console.log(`\n| Request | ${headings.join(' | ')} | Ratio of p95 |\n${'|---'.repeat(8)}|`);
  for (const { request, short, long, ratio } of rows) {
    const times = [short.cold, long.cold, short.median, long.median, short.p95, long.p95].map(
      (time) => `${time.toFixed(1)} ms`,
    );
    console.log(`| ${request} | ${times.join(' | ')} | ${ratio.toFixed(2)} |`);
  }

  return (['queries', 'commands'] as const).map((kind) => {
    const own = rows.filter(({ request }) => request.startsWith('GET') === (kind === 'queries'));
    const worst = own.reduce((a, b) => (a.ratio > b.ratio ? a : b));
    const within = own.filter(({ ratio }) => ratio <= MOST).length;
    return {
      work: `10× the history: the worst ratio of p95 among ${own.length} ${kind} (${within} within the goal)`,
      chalkpost: `${worst.long.p95.toFixed(1)} ms, \`${worst.request}\``,
      baseline: `${worst.short.p95.toFixed(1)} ms`,
      value: worst.ratio,
      goal: { atMost: MOST },
    };
  });
}

async function prepare(school: School): Promise<Side> {
  const { teacher, product } = school;
  const firstId = async (path: string): Promise<string> =>
    ((await teacher.list(path))[0] as { id: string }).id;
  const instance = await firstId('/instances');
  const [{ url }] = (await teacher.list(`/instances/${instance}/links`)) as [{ url: string }];
  const ids = {
    instance,
    token: url.slice(url.lastIndexOf('/') + 1),
    person: await firstId('/people'),
    group: await firstId('/groups'),
    assignment: await firstId('/assignments'),
    plan: await firstId('/plans'),
    run: await firstId('/runs'),
  };
  await product.restart();
  return { ...school, ids, times: new Map() };
}

async function measure(side: Side, request: Request): Promise<void> {
  const { line } = request;
  const elapsed = await timed(line === HAND_IN ? await handingIn(side) : () => ask(side, request));
  side.times.set(line, [...(side.times.get(line) ?? []), elapsed]);
  // The background work that a command causes must not be charged to the next command.
  if (/^POST \/(instances|s\/|.*erase)/.test(line)) await untilIdle(side.product.url);
}

async function ask({ teacher, ids }: Side, { line, body, gives }: Request): Promise<void> {
  const [, method = '', path = ''] = /^(\w+) (.*)/.exec(line) ?? [];
  const address = path.replace(/\{(\w+)\}/g, (_, name: string) => ids[name] ?? '');
  const answer = await call(teacher, method, address, body?.(ids));
  if (gives) ids[gives] = (JSON.parse(answer) as { id: string }).id;
}

async function handingIn({ sink, ids }: Side): Promise<() => Promise<void>> {
  const { link } = await sink.waitFor(ids.address ?? '');
  return async () => {
    const { status } = await handIn(link, 'Three to four.');
    if (status !== 200) throw new Error(`A hand-in was answered with ${status}`);
  };
}

interface Summary {
  cold: number;
  median: number;
  p95: number;
}

function summarise([cold = NaN, ...warm]: number[]): Summary {
  return { cold, median: percentile(warm, 50), p95: percentile(warm, 95) };
}
