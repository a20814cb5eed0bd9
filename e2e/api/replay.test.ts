import { Readable } from 'node:stream';
import { replayExport, verifyExport } from '@chalkpost/history';
import fc from 'fast-check';
import { describeOnServer } from './installation';
import { histories, live } from './random-history';

const byId = (items, id = 'id') => Object.fromEntries(items.map((item) => [item[id], item]));
const only = (fields, item) => Object.fromEntries(fields.split(' ').map((field) => [field, item[field]]));

/** The part of each view that both sides have, in no order. */
function comparable({ people, groups, assignments, instances }) {
  const recipient = (one) => only('personId fullName status delivery dueDate submittedAt late', one);
  return {
    people: byId(
      people.map((one) => ({ ...only('id fullName email', one), groupIds: one.groupIds.toSorted() })),
    ),
    groups: byId(groups.map((one) => only('id name memberCount', one))),
    assignments: assignments.map((one) => only('id title type', one)),
    instances: instances.map((one) => ({
      ...only('id assignmentId title status dueDate recipientCount submittedCount canceledCount', one),
      recipients: byId(one.recipients.map(recipient), 'personId'),
    })),
  };
}

async function queried(teacher) {
  const [people, groups, assignments, instances] = await Promise.all(
    ['people', 'groups', 'assignments', 'instances'].map((list) => teacher.list(`/${list}?limit=200`)),
  );
  for (const instance of instances)
    instance.recipients = await teacher.list(`/instances/${instance.id}/recipients`);
  return comparable({ people, groups, assignments, instances });
}

async function replayed(teacher, at) {
  const pages = [];
  for (let cursor = ''; cursor !== null; cursor = pages.at(-1).nextCursor)
    pages.push(await teacher.get(`/history/state?at=${at}&limit=4&cursor=${cursor}`));
  const all = (list) => pages.flatMap((page) => page[list]);
  return comparable({ ...pages[0], assignments: all('assignments'), instances: all('instances') });
}

async function replayedOffline(teacher, at) {
  const { text } = await teacher.call('GET', '/history/export');
  const file = () => Readable.from([Buffer.from(text)]);
  return comparable(await replayExport(file, await verifyExport(file), at));
}

describeOnServer('replay', (chalkpost) => {
  const numRuns = Number(process.env.HISTORIES ?? 6);

  it(
    'equals the live queries for random histories: at the last moment, and as they were at earlier ones',
    async () => {
      chalkpost.mail.refuse = (address) => (address.startsWith('unknown') ? '550 No such user' : undefined);
      await fc.assert(
        fc.asyncProperty(histories, async (history) => {
          const teacher = await chalkpost.signUp({ timeZone: 'America/New_York' });
          let earlier;
          let step = 0;
          for await (const action of live(chalkpost, teacher, history)) {
            // An erasure reaches into the past, on purpose.
            if (action === 'erasePerson') earlier = undefined;
            if (++step % 8 > 0 || (earlier && step > history.length / 2)) continue;
            earlier = { at: new Date(chalkpost.clock.now()).toISOString(), state: await queried(teacher) };
            await chalkpost.travelTo(chalkpost.clock.now() + 1_000);
          }
          const last = await queried(teacher);
          expect(await replayed(teacher, '')).toEqual(last);
          expect(await replayedOffline(teacher)).toEqual(last);
          if (!earlier) return;
          expect(await replayed(teacher, earlier.at)).toEqual(earlier.state);
          expect(await replayedOffline(teacher, earlier.at)).toEqual(earlier.state);
        }),
        { seed: 8, numRuns, endOnFailure: true },
      );
    },
    numRuns * 30_000,
  );
});
