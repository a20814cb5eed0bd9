import { isDeepStrictEqual } from 'node:util';
import {
  getGradebook,
  getGroup,
  getPersonTotals,
  listGroups,
  listInstances,
  listPeople,
} from '@chalkpost/homework';
import { DAY, ownerAccess } from '@chalkpost/rules';
import { demand } from './model/violation';

/** What the screens take from running sums equals a count of the rows, before their due times and after. */
export async function checkSums(postgres, db, teacher, now) {
  const rowsOf = (table) => postgres.rows(`select * from reads.${table} where teacher = '${teacher.id}'`);
  const recipients = (await rowsOf('recipients')).filter(({ progress }) => progress !== 'canceled');
  const [sentTo, instances] = [await rowsOf('instance_groups'), await rowsOf('instances')];
  const memberships = await rowsOf('memberships');
  const all = { limit: 200 };

  for (const { id, assignmentCount } of (await listPeople(db, ownerAccess(teacher.id), all, now)).items) {
    const isIn = ({ groupId }) => memberships.some((row) => row.groupId === groupId && row.personId === id);
    const scheduled = instances.filter(
      (row) =>
        row.waiting && (row.personId === id || sentTo.some((to) => to.instanceId === row.id && isIn(to))),
    );
    const own = recipients.filter(({ personId }) => personId === id);
    demand(assignmentCount === own.length + scheduled.length, 'A person’s homework is miscounted');

    const scaled = own.filter(({ score, maxScore }) => score !== null && maxScore !== null);
    const sumOf = (column) => scaled.reduce((sum, row) => sum + row[column], 0);
    const { points, maxPoints } = await getPersonTotals(db, ownerAccess(teacher.id), { personId: id }, now);
    demand(
      Math.abs(points - sumOf('score')) < 0.01 && Math.abs(maxPoints - sumOf('maxScore')) < 0.01,
      'A person’s points are summed wrongly',
    );
  }
  const { items: groups } = await listGroups(db, ownerAccess(teacher.id), all, now);
  for (const time of [now - 40 * DAY, now]) {
    for (const groupId of [undefined, ...groups.map(({ id }) => id)]) {
      const summed = await getGradebook(db, ownerAccess(teacher.id), { groupId, ...all }, time);
      const counted = await getGradebook(
        db,
        ownerAccess(teacher.id),
        { groupId, from: '2000-01-01', ...all },
        time,
      );
      demand(isDeepStrictEqual(summed, counted), 'The gradebook’s running totals are wrong');
    }
    for (const { id } of groups) {
      const { items } = await listInstances(db, ownerAccess(teacher.id), { groupId: id, ...all }, time);
      const count = (wanted) => items.filter(({ status }) => status === wanted).length;
      const { doneCount, missedCount } = await getGroup(db, ownerAccess(teacher.id), id, time);
      demand(
        doneCount === count('completed') && missedCount === count('missed'),
        'A group’s finished homework is miscounted',
      );
    }
  }
}
