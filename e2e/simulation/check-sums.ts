import { isDeepStrictEqual } from 'node:util';
import { DAY, recipientStatus } from '@chalkpost/domain';
import { getGradebook, getGroup, listGroups, listPeople } from '@chalkpost/read-models';
import { demand } from './model/violation';

/** What the screens take from running sums equals a count of the rows, before their due times and after. */
export async function checkSums(postgres, db, teacher, now) {
  const rowsOf = (table) => postgres.rows(`select * from reads.${table} where teacher = '${teacher.id}'`);
  const recipients = (await rowsOf('recipients')).filter(({ progress }) => progress !== 'canceled');
  const [sentTo, instances] = [await rowsOf('instance_groups'), await rowsOf('instances')];
  const all = { limit: 200 };

  for (const { id, assignmentCount } of (await listPeople(db, teacher.id, all)).items) {
    const own = [...recipients, ...instances.filter(({ waiting }) => waiting)].filter(
      (row) => row.personId === id,
    );
    demand(assignmentCount === own.length, 'A person’s homework is miscounted');
  }
  const { items: groups } = await listGroups(db, teacher.id, all);
  for (const time of [now - 40 * DAY, now]) {
    for (const groupId of [undefined, ...groups.map(({ id }) => id)]) {
      const summed = await getGradebook(db, teacher.id, { groupId, ...all }, time);
      const counted = await getGradebook(db, teacher.id, { groupId, from: '2000-01-01', ...all }, time);
      demand(isDeepStrictEqual(summed, counted), 'The gradebook’s running totals are wrong');
    }
    const isDone = (row) =>
      ['submitted', 'done'].includes(recipientStatus({ ...row, dueAt: +row.dueDate }, time));
    for (const { id } of groups) {
      const done = sentTo
        .filter(({ groupId }) => groupId === id)
        .map(({ instanceId }) => recipients.filter((row) => row.instanceId === instanceId))
        .filter((rows) => rows.length > 0 && rows.every(isDone));
      const { doneCount } = await getGroup(db, teacher.id, id, time);
      demand(doneCount === done.length, 'A group’s finished homework is miscounted');
    }
  }
}
