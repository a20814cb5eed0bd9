import { isDeepStrictEqual } from 'node:util';
import { listActivity, listEntries } from '@chalkpost/audit';
import { listGroups, listInstances, listPeople, listSubmissions } from '@chalkpost/homework';
import { rebuildReadTables } from '@chalkpost/projections';
import { ownerAccess } from '@chalkpost/rules';
import { dumpReadTables } from '../support/read-tables';
import { checkAnnotations } from './check-annotations';
import { checkMarks } from './check-marks';
import { checkSums } from './check-sums';
import { marksIn } from './model/school';
import { demand } from './model/violation';

/** At the end of term: the read tables agree with the model and with a rebuild, and show each teacher their own alone. */
export async function checkReads(world, school) {
  const { postgres, api } = world;
  for (const teacher of school.teachers) {
    await checkLists(api.parts, teacher, world.time.now);
    await checkWork(postgres, teacher);
    await checkMarks(api.parts.database.sql, teacher, world.time.now);
    await checkAnnotations(world, teacher);
    await checkSums(postgres, api.parts.database.sql, teacher, world.time.now);
  }
  const live = await dumpReadTables((text) => postgres.rows(text));
  const erased = school.teachers.flatMap(({ people }) => people).filter((person) => person.erased);
  for (const { name, email } of erased)
    demand(
      ![name, email].some((trace) => JSON.stringify(live).includes(trace)),
      `${name} was erased, and has left a trace`,
    );

  await rebuildReadTables(api.parts, () => undefined);
  const rebuilt = await dumpReadTables((text) => postgres.rows(text));
  const differing = Object.keys(live).find((table) => !isDeepStrictEqual(live[table], rebuilt[table]));
  demand(!differing, `The table ${differing} differs from its rebuild`);
}

async function checkLists({ database: { sql: db }, log, codec }, teacher, now) {
  const lists = { listPeople, listGroups, listInstances, listActivity, listSubmissions };
  const history = (_, id, paging) => listEntries({ db, log, codec }, id, paging);
  for (const [name, list] of Object.entries({ ...lists, history })) {
    const { items } = await list(db, ownerAccess(teacher.id), { limit: 200 }, now);
    demand(
      [...marksIn(items)].every((mark) => mark === teacher.mark),
      `${name} shows another teacher’s data`,
    );
    if (list !== listPeople) continue;
    const known = teacher.people.filter(({ deleted }) => !deleted).map(({ email }) => email);
    demand(
      isDeepStrictEqual(items.map(({ email }) => email).sort(), known.sort()),
      'The list of people is wrong',
    );
  }
}

async function checkWork(postgres, { id, sendings }) {
  const rows = await postgres.rows(`select * from reads.recipients where teacher = '${id}'`);
  const works = sendings.flatMap((sending) => sending.works);
  const isOf = (row) => (work) => work.sending.id === row.instanceId && work.person.id === row.personId;
  demand(
    rows.every((row) => works.some(isOf(row))),
    'Somebody is a recipient who should not be',
  );
  for (const work of works) {
    const row = rows.find((candidate) => isOf(candidate)(work));
    // A late joiner whose offer lapsed before it was taken up.
    if (!row && work.joinedLate && !work.hasLink) continue;
    if (work.mayStayOpen && row?.progress === 'open') continue;
    const expected = work.person.erased && work.state === 'submitted' ? 'done' : work.state;
    demand(row?.progress === expected, `${work.name} shows as ${row?.progress}, and is ${expected}`);
    demand(
      work.state !== 'open' || row.dueDate.getTime() === work.dueAt,
      `${work.name} shows another due date`,
    );
  }
}
