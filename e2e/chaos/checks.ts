import { isDeepStrictEqual } from 'node:util';
import { Settings } from '@chalkpost/config';
import { openStores } from '@chalkpost/host';
import { liveCheckpoint } from '@chalkpost/projections';
import { groupBy } from '@chalkpost/runtime';
import { until } from '@chalkpost/testing';
import { sql } from 'kysely';
import { run } from '../process/run-command';
import { PATIENCE } from '../scaled-out/load';
import { differences, findLosses, MOST_REPEATS, repeatedMail } from '../scaled-out/nothing-lost';
import { dumpReadTables } from '../support/read-tables';

/** Checks an installation whose load has ended, and stops it. Answers with each fault, in words. */
export async function findFaults({ product, settings }, load, smtp, print) {
  const faults = [...(await awaitMail(load)), ...(await findLostFiles(load))];
  if ((await product.kill('SIGTERM')) !== 0) faults.push('It did not stop cleanly');

  const live = await withStores(settings, async ({ query, database, log }) => {
    if ((await liveCheckpoint.read(database.sql)) !== (await log.head()))
      faults.push('The read tables have not reached the end of the log');
    faults.push(...(await findLosses(load, smtp, query)), ...(await findSchoolLosses(load, query)));
    return dumpReadTables(query);
  });

  for (const command of ['verify', 'rebuild']) {
    const { exitCode, output } = await run(command, settings);
    if (exitCode === 0) print(/^(The log is intact|Switched).*/m.exec(output)[0]);
    else faults.push(`chalkpost ${command} failed: ${output}`);
  }
  const rebuilt = await withStores(settings, ({ query }) => dumpReadTables(query));
  const differing = Object.keys(rebuilt).filter((table) => !isDeepStrictEqual(live[table], rebuilt[table]));
  return [...faults, ...differing.map((table) => `The table ${table} differs from its rebuild`)];
}

/** A message that went again is put down to the next kill of a process that sends mail. */
export function blameRepeats(smtp, kills) {
  const blamed = groupBy(repeatedMail(smtp), ({ receivedAt }) =>
    kills.findIndex(({ victim, at }) => victim.sendsMail && at > receivedAt),
  );
  const faults = [...blamed].flatMap(([index, { length }]) => {
    if (index === -1) return [`${length} messages went again with no kill to explain it`];
    return length > MOST_REPEATS ? [`Kill ${index + 1} made ${length} messages go again`] : [];
  });
  return { faults, counts: [...blamed.values()].map(({ length }) => length) };
}

async function awaitMail({ sendings }) {
  let unsent = [];
  try {
    for (const [id, [{ teacher }]] of groupBy(sendings, ({ id }) => id)) {
      const isRecorded = async () => {
        const { body } = await teacher.call('GET', `/instances/${id}/recipients?limit=200`);
        unsent = body.items?.filter(({ delivery }) => delivery !== 'sent') ?? [];
        return body.items?.length > 0 && unsent.length === 0;
      };
      await until(`the mail of ${id} shows as sent`, isRecorded, PATIENCE);
    }
    return [];
  } catch (error) {
    return [`${error.message}: ${JSON.stringify(unsent)}`];
  }
}

async function findLostFiles({ teachers, handIns, people }) {
  const personOf = new Map(people.map(({ email, id }) => [email, id]));
  const found = [];
  for (const teacher of teachers) {
    for (let cursor = ''; cursor !== null;) {
      const page = await teacher.get(`/submissions?limit=200&cursor=${cursor}`);
      for (const { personId, answer, files } of page.items) {
        const contents = await Promise.all(files.map(({ id }) => teacher.call('GET', `/files/${id}`)));
        found.push([personId, answer, ...contents.map(({ text }) => text)].join(' '));
      }
      cursor = page.nextCursor;
    }
  }
  const wanted = handIns.map(({ email, answer }) => [personOf.get(email), answer, answer].join(' '));
  return differences('The answer and file of', wanted, found);
}

/** The submissions table has only the newest hand-in, so they are counted in the index of the log. */
async function findSchoolLosses({ groups, handIns, people }, query) {
  const personOf = new Map(people.map(({ email, id }) => [email, id]));
  const ids = async (text) => (await query(text)).map(({ id }) => id);
  return [
    ...differences('Group', groups, await ids('select id from reads.groups')),
    ...differences(
      'The hand-in of',
      handIns.map(({ email }) => personOf.get(email)),
      await ids(
        `select subject as id from reads.history join reads.mentions using (position) where type = 'WorkSubmitted'`,
      ),
    ),
  ];
}

async function withStores(settings, work) {
  const stores = await openStores(new Settings(settings));
  const query = async (text) => (await sql.raw(text).execute(stores.database.sql)).rows;
  return work({ ...stores, query }).finally(() => stores.close());
}
