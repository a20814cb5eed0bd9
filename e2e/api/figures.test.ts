import { handIn } from '@chalkpost/testing';
import fc from 'fast-check';
import { describeOnServer } from '../support/installation';
import { live, sharedHistories, worksheetHistories } from '../support/random-history';
import { figureWatch } from '../support/same-figures';

const DAY = 86_400_000;

describeOnServer('what the screens claim', (chalkpost) => {
  const said = async (teacher, query = '') =>
    (await teacher.list(`/activity?${query}`)).map(({ description }) => description);
  const inDays = (days) => new Date(chalkpost.clock.now() + days * DAY).toISOString();
  async function send(teacher, terms) {
    const quick = { title: 'Maps', instructions: 'Draw.' };
    const id = await teacher.send({ quick, dueDate: inDays(2), remindersEnabled: false, ...terms });
    await chalkpost.settle();
    return id;
  }
  async function handsIn({ email }) {
    await handIn(chalkpost.mail.to(email).at(-1).link, 'Done');
    await chalkpost.settle();
  }

  it('says that homework was sent only of what the mail server has taken', async () => {
    const teacher = await chalkpost.signUp();
    const { groupId, students } = await teacher.addClass(['Ann', 'Ben', 'Cy']);
    const [ann, ben] = students;
    const refuse = (replies) => (chalkpost.mail.refuse = (address) => replies[address]);
    const later = () => chalkpost.travelTo(chalkpost.clock.now() + DAY / 24);

    chalkpost.mail.refuse = () => '450 4.2.1 Try again later';
    const id = await send(teacher, { groupId });
    expect((await teacher.list('/activity'))[0]).toMatchObject({
      activityType: 'assignment_queued',
      description: '"Maps" is waiting to be mailed to 3 people in Year 7',
    });
    refuse({ [ann.email]: '550 5.1.1 No such user', [ben.email]: '450 4.2.1 Try again later' });
    await later();
    expect(await said(teacher)).toContain(
      '"Maps" was sent to 1 of 3 people in Year 7, and is waiting to be mailed to 1 more',
    );
    refuse({ [ann.email]: '450 4.2.1 Try again later' });
    await teacher.ok('POST', `/instances/${id}/recipients/${ann.id}/resend`);
    await later();
    expect((await said(teacher))[0]).toBe('"Maps" is waiting to be mailed again to Ann');
    refuse({});
    await later();
    expect((await said(teacher)).slice(0, 3)).toEqual([
      '"Maps" was sent again to Ann',
      '"Maps" could not be delivered to Ann',
      '"Maps" was sent to 2 of 3 people in Year 7',
    ]);
  });

  it('shows a group its own part of a shared sending, and keeps its marks when they or it have gone', async () => {
    const teacher = await chalkpost.signUp();
    const [first, second] = [
      await teacher.addClass(['Ann', 'Ben']),
      await teacher.addClass(['Cy', 'Di', 'Ed']),
    ];
    const groupIds = [first.groupId, second.groupId];
    const [ann] = first.students;
    const id = await send(teacher, { groupIds });
    for (const student of [ann, ...second.students]) await handsIn(student);
    await teacher.ok('POST', `/instances/${id}/recipients/${ann.id}/review`, { score: 8 });

    const partsOf = (query = '') =>
      Promise.all(groupIds.map((groupId) => teacher.list(`/instances?groupId=${groupId}${query}`)));
    expect(await partsOf()).toMatchObject([
      [{ status: 'sent', recipientCount: 2, assignedCount: 2, submittedCount: 1, toReviewCount: 0 }],
      [{ status: 'completed', recipientCount: 3, assignedCount: 3, submittedCount: 3, toReviewCount: 3 }],
    ]);
    expect(await partsOf('&active=true')).toMatchObject([[{ id }], []]);
    expect((await said(teacher, `groupId=${first.groupId}`)).slice(0, 3)).toEqual([
      '"Maps" by Ann was reviewed',
      'Ann handed in "Maps"',
      '"Maps" was sent to 2 people in Year 7',
    ]);

    // What Ann is sent in her new group is not her old one's, although it goes to both.
    await teacher.ok('POST', `/groups/${second.groupId}/members`, { personId: ann.id });
    await teacher.ok('DELETE', `/groups/${first.groupId}/members/${ann.id}`);
    await send(teacher, { groupIds });
    const book = () => teacher.get(`/gradebook?groupId=${first.groupId}`);
    const anns = { fullName: 'Ann', marks: [{ score: 8 }], totals: { assigned: 1, averageScore: 8 } };
    expect((await book()).items).toMatchObject([
      { fullName: 'Ben', hasLeft: false },
      { ...anns, hasLeft: true },
    ]);
    await teacher.ok('DELETE', `/groups/${first.groupId}`);
    expect(await book()).toMatchObject({ groupDeleted: true, items: [anns, { totals: { assigned: 2 } }] });
    expect(await teacher.list('/gradebook/groups')).toMatchObject([
      { id: second.groupId, deleted: false },
      { id: first.groupId, deleted: true },
    ]);
  });

  it('replays guardians, counts without the canceled, and stops at the present', async () => {
    const teacher = await chalkpost.signUp();
    const { groupId, students } = await teacher.addClass(['Ann', 'Ben']);
    await teacher.ok('PATCH', `/people/${students[0].id}`, { guardianEmail: 'home@house.example' });
    const id = await send(teacher, { groupId });
    await teacher.ok('POST', `/instances/${id}/recipients/${students[1].id}/cancel`, {});

    const present = await teacher.get('/history/state');
    expect(present).toMatchObject({
      cutShort: false,
      people: [{ guardianEmail: 'home@house.example' }, { guardianEmail: null }],
      instances: [{ status: 'sent', assignedCount: 1 }],
    });
    const future = await teacher.get(`/history/state?at=${inDays(30)}`);
    expect(future).toEqual({ ...present, at: expect.any(String), cutShort: true });
    expect(Date.parse(future.at)).toBeLessThanOrEqual(chalkpost.clock.now());
  });

  const numRuns = Number(process.env.HISTORIES ?? 3);

  it(
    'has each count the same in the API, the gradebook, its export, Insights and replay, for random histories',
    async () => {
      chalkpost.mail.refuse = (address) => (address.startsWith('unknown') ? '550 No such user' : undefined);
      const met = new Set();
      await fc.assert(
        fc.asyncProperty(sharedHistories, async (history) => {
          const teacher = await chalkpost.signUp({ timeZone: 'UTC' });
          const { note, noteMerge, check, seen } = figureWatch(chalkpost, teacher);
          let step = 0;
          for await (const action of live(chalkpost, teacher, history, noteMerge)) {
            if (action !== 'handIn') await note();
            if (++step % 20 === 0 || step === history.length) await check();
          }
          for (const [what, times] of Object.entries(seen)) if (times > 0) met.add(what);
        }),
        { seed: Number(process.env.SEED ?? 1), numRuns, endOnFailure: true },
      );
      expect([...met].sort()).toEqual([
        'addedTo',
        'corrected',
        'deletedGroups',
        'late',
        'leavers',
        'merged',
        'missed',
        'redone',
        'sharedParts',
      ]);
    },
    numRuns * 30_000,
  );

  it(
    'has each mark and score the same at the desk, in the Inbox, the gradebook and replay, for random histories',
    async () => {
      chalkpost.mail.refuse = () => undefined;
      const met = new Set();
      await fc.assert(
        fc.asyncProperty(worksheetHistories, async (history) => {
          const teacher = await chalkpost.signUp({ timeZone: 'UTC' });
          const { note, noteMerge, check, seenOfMarks } = figureWatch(chalkpost, teacher);
          let step = 0;
          for await (const action of live(chalkpost, teacher, history, noteMerge)) {
            if (action !== 'answer') await note();
            if (++step % 15 === 0 || step === history.length) await check();
          }
          for (const [what, times] of Object.entries(seenOfMarks)) if (times > 0) met.add(what);
        }),
        { seed: Number(process.env.SEED ?? 1), numRuns, endOnFailure: true },
      );
      expect([...met].sort()).toEqual(['awaiting', 'held', 'returned', 'unreturned']);
    },
    numRuns * 30_000,
  );
});
