import { Readable } from 'node:stream';
import { replayExport, verifyExport } from '@chalkpost/audit';
import fc from 'fast-check';
import { describeOnServer } from '../support/installation';
import { histories, live, worksheetHistories } from '../support/random-history';

const byId = (items, id = 'id') => Object.fromEntries(items.map((item) => [item[id], item]));
const only = (fields, item) => Object.fromEntries(fields.split(' ').map((field) => [field, item[field]]));

const MARKING = 'answer answers marks feedback score maxScore reviewedAt marksHeld';

/** The part of each view that both sides have, in no order. */
function comparable({ people, groups, assignments, instances }) {
  const recipient = (one) =>
    only('personId fullName status delivery dueDate submittedAt late onTimeAt redo ' + MARKING, one);
  return {
    people: byId(
      people.map((one) => ({
        ...only('id fullName email guardianEmail unsubscribed', one),
        groupIds: one.groupIds.toSorted(),
      })),
    ),
    groups: byId(groups.map((one) => only('id name memberCount', one))),
    assignments: assignments.map((one) => only('id title type', one)),
    instances: instances.map((one) => ({
      ...only('id assignmentId title status dueDate recipientCount submittedCount canceledCount', one),
      recipients: byId(one.recipients.map(recipient), 'personId'),
    })),
  };
}

/** An erasure reaches into the past: the person leaves the lists, and their work stays without a name. */
function afterErasing(erased, { people, groups, instances }) {
  const gone = Object.values(people).filter(({ id }) => erased.has(id));
  const left = (group) =>
    group.memberCount - gone.filter(({ groupIds }) => groupIds.includes(group.id)).length;
  const nameless = (one) => ({
    ...only('personId status submittedAt late maxScore', one),
    fullName: 'Erased person',
    answer: '',
    score: null,
  });
  return {
    people: byId(Object.values(people).filter(({ id }) => !erased.has(id))),
    groups: byId(Object.values(groups).map((group) => ({ ...group, memberCount: left(group) }))),
    recipients: instances
      .map(({ recipients }) =>
        Object.values(recipients).map((one) => (erased.has(one.personId) ? nameless(one) : one)),
      )
      .map((recipients) => byId(recipients, 'personId')),
  };
}

async function queried(teacher) {
  const [people, groups, assignments, instances] = await Promise.all(
    ['people', 'groups', 'assignments', 'instances'].map((list) => teacher.list(`/${list}?limit=200`)),
  );
  for (const instance of instances) {
    const path = `/instances/${instance.id}/recipients`;
    instance.recipients = await teacher.list(path);
    for (const recipient of instance.recipients) {
      const attempts = recipient.submittedAt
        ? await teacher.list(`${path}/${recipient.personId}/attempts`)
        : [];
      const { answer = '', answers = {} } = attempts.at(-1) ?? {};
      Object.assign(recipient, { answer, answers });
    }
  }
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

  it.each([
    ['histories', histories, numRuns],
    ['histories of worksheets', worksheetHistories, Math.ceil(numRuns / 2)],
  ])(
    'equals the live queries for random %s: at the last moment, and as they were at earlier ones',
    async (_, arbitrary, numRuns) => {
      chalkpost.mail.refuse = (address) => (address.startsWith('unknown') ? '550 No such user' : undefined);
      let reached = 0;
      await fc.assert(
        fc.asyncProperty(arbitrary, async (history) => {
          const teacher = await chalkpost.signUp({ timeZone: 'America/New_York' });
          let earlier;
          let step = 0;
          for await (const action of live(chalkpost, teacher, history)) {
            if (action === 'erasePerson' && earlier) earlier.isReached = true;
            if (++step % 8 > 0 || (earlier && step > history.length / 2)) continue;
            earlier = { at: new Date(chalkpost.clock.now()).toISOString(), state: await queried(teacher) };
            await chalkpost.travelTo(chalkpost.clock.now() + 1_000);
          }
          const last = await queried(teacher);
          expect(await replayed(teacher, '')).toEqual(last);
          expect(await replayedOffline(teacher)).toEqual(last);
          if (!earlier) return;
          const past = await replayed(teacher, earlier.at);
          expect(await replayedOffline(teacher, earlier.at)).toEqual(past);
          if (!earlier.isReached) return void expect(past).toEqual(earlier.state);

          const subjects = await teacher.list('/history/subjects?limit=200');
          const erased = new Set(subjects.filter(({ name }) => name === 'Erased person').map(({ id }) => id));
          const { people, groups, recipients } = afterErasing(erased, earlier.state);
          expect([past.people, past.groups]).toEqual([people, groups]);
          expect(past.instances.map((one) => one.recipients)).toMatchObject(recipients);
          reached++;
        }),
        { seed: 8, numRuns, endOnFailure: true },
      );
      expect(reached).toBeGreaterThan(0);
    },
    numRuns * 30_000,
  );
});
