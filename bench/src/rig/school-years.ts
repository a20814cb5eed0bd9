import { accountStream, type AccountEvent } from '@chalkpost/accounts';
import { handledUpTo } from '@chalkpost/event-bus';
import { parseStreamName, streamName, type Tip } from '@chalkpost/event-store';
import { rebuildReadTables } from '@chalkpost/projections';
import { DAY, toIso } from '@chalkpost/rules';
import { handIn, Teacher, type Product } from '@chalkpost/testing';
import { sql } from 'kysely';
import { copyOf, historyOf, store, type Original } from './copies';
import { startMailSink, type MailSink } from './mail-sink';
import { untilIdle } from './metrics';
import type { StoreSettings, Rig, Size } from './rig';

export const CLASS_SIZE = 30;
const HANDING_IN = 27;
export const WEEKS_A_YEAR = 40;

export const quickHomework = {
  quick: { title: 'Fractions', instructions: 'Do page 12.' },
  dueDate: '2099-01-01',
};

export interface School {
  storeSettings: StoreSettings;
  product: Product;
  teacher: Teacher;
  sink: MailSink;
}

/**
 * Two classes of 30 get two assignments each. Nine in ten hand in and are mailed feedback. A homework plan is
 * started and canceled.
 */
export async function liveOneWeek(rig: Rig): Promise<Original[]> {
  const { product, teacher, sink } = await openSchool(rig, 'server');
  for (const { groupId } of [await teacher.addClass(CLASS_SIZE), await teacher.addClass(CLASS_SIZE)]) {
    for (const title of ['Fractions', 'Angles']) {
      const assignmentId = await teacher.create('/assignments', { title, instructions: 'Do page 12.' });
      const dueDate = toIso(Date.now() + 3 * DAY);
      const id = await teacher.send({ assignmentId, groupId, dueDate, remindersEnabled: false });
      await untilIdle(product.url);
      const recipients = (await teacher.list(`/instances/${id}/recipients`)) as Record<
        'personId' | 'email',
        string
      >[];
      for (const { personId, email } of recipients.slice(0, HANDING_IN)) {
        await handIn((await sink.waitFor(email)).link, 'One half and one third make five sixths.');
        const review = { feedback: 'Well done. Show your working next time.', score: 8 };
        await teacher.ok('POST', `/instances/${id}/recipients/${personId}/review`, review);
      }
    }
  }
  await planAndCancel(teacher);
  await untilIdle(product.url);
  const week = await historyOf(teacher);
  await product.kill('SIGTERM');
  return week;
}

/** A run that was still active would send its steps once it had been copied back in time. */
async function planAndCancel(teacher: Teacher): Promise<void> {
  const [{ id: assignmentId }] = (await teacher.list('/assignments')) as [{ id: string }];
  const [{ id: groupId }] = (await teacher.list('/groups')) as [{ id: string }];
  const planId = await teacher.create('/plans', {
    name: 'Revision',
    steps: [{ assignmentId, daysAfterStart: 0 }],
  });
  const startDate = toIso(Date.now() + 3 * DAY).slice(0, 10);
  const runId = await teacher.create(`/plans/${planId}/assign`, { groupId, startDate });
  await teacher.ok('POST', `/runs/${runId}/cancel`);
}

/**
 * What a week adds to the teacher's own stream: a notification of each instance's hand-ins, and a weekly
 * report.
 */
function notificationsAbout(week: Original[], number: number): Original[] {
  const handIns = week.filter(({ type }) => type === 'WorkSubmitted');
  const lastOfEach = [...new Map(handIns.map((event) => [event.stream, event])).values()];
  return lastOfEach.flatMap((handIn, index) => {
    const name = { channel: 'mail', sequence: number * lastOfEach.length + index } as const;
    const facts: AccountEvent[] = [
      {
        type: 'HandInsBundled',
        data: { ...name, upTo: { [parseStreamName(handIn.stream).id]: handIn.revision } },
      },
      { type: 'HandInsAnnounced', data: { ...name, outcome: 'sent' } },
    ];
    if (index === 0)
      facts.push({ type: 'WeekReported', data: { week: handIn.occurredAt.slice(0, 10), outcome: 'sent' } });
    const stream = streamName(accountStream, handIn.teacher);
    return facts.map((fact) => ({
      ...handIn,
      personal: undefined,
      text: undefined,
      stream,
      actor: 'system',
      ...fact,
    }));
  });
}

/** One intake of two classes, and the weeks in which it had homework, counted back from this one. */
type Intake = number[];

/** An installation of its own, whose one teacher has had that week 40 times a year. The last time is this week. */
export function schoolOf(rig: Rig, size: Size, week: Original[], years: number): Promise<School> {
  return schoolWith(rig, size, week, [weeksBack(Math.ceil(years * WEEKS_A_YEAR))]);
}

/** So many weeks, oldest first, of which the last is `last` weeks ago. */
export function weeksBack(count: number, last = 0): Intake {
  return Array.from({ length: count }, (_, index) => last + count - 1 - index);
}

export async function schoolWith(rig: Rig, size: Size, week: Original[], intakes: Intake[]): Promise<School> {
  const school = await openSchool(rig, size);
  const { storeSettings, product, teacher } = school;
  const { id } = (await teacher.get('/profile')) as { id: string };
  await product.kill('SIGTERM');

  const roster = week.filter(({ stream }) => stream.startsWith('roster-'));
  const homework = week.filter(({ stream }) => /^(assignment|instance|plan|run)-/.test(stream));
  const ago = (weeks: number): number => -Math.round((weeks * 365) / WEEKS_A_YEAR) * DAY;
  await rig.withParts(storeSettings, async (parts) => {
    const account = await parts.log.readStream(streamName(accountStream, id), 0, 100);
    const tips = new Map<string, Tip>(account.map((event) => [event.stream, event]));
    let copies = 0;
    for (const weeks of intakes) {
      const lasting = new Map(week.map((event) => [event.teacher, id]));
      await store(parts, copyOf(roster, lasting, ago(Math.max(...weeks) + 1)), tips);
      for (const left of weeks) {
        const copy = copyOf(homework, new Map(lasting), ago(left));
        await store(parts, [...copy, ...notificationsAbout(copy, copies++)], tips);
      }
    }
    await rebuildReadTables(parts, () => undefined);
    // As the notifier and autovacuum would have left them over those years.
    await handledUpTo.set(parts.database.sql, await parts.log.head());
    await sql`vacuum analyze`.execute(parts.database.sql);
  });
  await product.restart();
  return school;
}

export async function openSchool(rig: Rig, size: Size): Promise<School> {
  const [storeSettings, sink] = [await rig.storeSettings(size), await startMailSink(rig)];
  const product = await rig.product(storeSettings, sink.url);
  return { storeSettings, product, sink, teacher: await Teacher.signUp(product.url, sink) };
}
