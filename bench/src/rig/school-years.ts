import { DAY, toIso } from '@chalkpost/domain';
import { handledUpTo } from '@chalkpost/event-bus';
import { rebuildReadTables } from '@chalkpost/read-models';
import { handIn, Teacher, type Product } from '@chalkpost/testing';
import { sql } from 'kysely';
import { copyOf, historyOf, store, type Original } from './copies';
import { startMailSink, type MailSink } from './mail-sink';
import { untilIdle } from './metrics';
import type { Place, Rig, Size } from './rig';

const CLASS_SIZE = 30;
const HANDING_IN = 27;
const WEEKS_A_YEAR = 40;

export const quickHomework = {
  quick: { title: 'Fractions', instructions: 'Do page 12.' },
  dueDate: '2099-01-01',
};

export interface School {
  place: Place;
  product: Product;
  teacher: Teacher;
  sink: MailSink;
}

/** Two classes of 30 get two homeworks each. Nine in ten hand in and are mailed feedback. */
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
  await untilIdle(product.url);
  const week = await historyOf(teacher);
  await product.kill('SIGTERM');
  return week;
}

/** An installation of its own, whose one teacher has had that week 40 times a year. The last time is this week. */
export async function schoolOf(rig: Rig, size: Size, week: Original[], years: number): Promise<School> {
  const school = await openSchool(rig, size);
  const { place, product, teacher } = school;
  const { id } = (await teacher.get('/profile')) as { id: string };
  await product.kill('SIGTERM');

  const roster = week.filter(({ stream }) => stream.startsWith('roster-'));
  const homework = week.filter(({ stream }) => /^(assignment|instance)-/.test(stream));
  const lasting = new Map(week.map((event) => [event.teacher, id]));
  const ago = (weeks: number): number => -Math.round((weeks * 365) / WEEKS_A_YEAR) * DAY;
  await rig.withParts(place, async (parts) => {
    const weeks = Math.ceil(years * WEEKS_A_YEAR);
    await store(parts, copyOf(roster, lasting, ago(weeks)));
    for (let left = weeks - 1; left >= 0; left--)
      await store(parts, copyOf(homework, new Map(lasting), ago(left)));
    await rebuildReadTables(parts, () => undefined);
    // As the notifier and autovacuum would have left them over those years.
    await handledUpTo.set(parts.database.sql, await parts.log.head());
    await sql`vacuum analyze`.execute(parts.database.sql);
  });
  await product.restart();
  return school;
}

export async function openSchool(rig: Rig, size: Size): Promise<School> {
  const [place, sink] = [await rig.place(size), await startMailSink(rig)];
  const product = await rig.product(place, sink.url);
  return { place, product, sink, teacher: await Teacher.signUp(product.url, sink) };
}
