import { handIn } from '@chalkpost/testing';
import { describeOnBoth } from '../support/installation';

/** On time, late, ticked off, missing; and then completion and punctuality. */
const figures = (row) => [row.onTime, row.late, row.tickedOff, row.missing, row.completion, row.punctuality];
const gap = [0, 0, 0, 0, null, null];

describeOnBoth('insights', (chalkpost) => {
  function stepsOf(teacher) {
    return {
      async send(terms) {
        const id = await teacher.send({ remindersEnabled: false, ...terms });
        await chalkpost.settle();
        return id;
      },
      async handsIn(id, ...people) {
        const links = await teacher.list(`/instances/${id}/links`);
        for (const person of people)
          await handIn(links.find(({ personId }) => personId === person.id).url, 'Done');
        await chalkpost.settle();
      },
      act: (id, person, action, body) =>
        teacher.ok('POST', `/instances/${id}/recipients/${person.id}/${action}`, body),
      weeks: async (query) =>
        (await teacher.get(`/insights?${query}`)).weeks.map((week) => [week.monday, ...figures(week)]),
      named: async (path) =>
        (await teacher.list(`/insights/${path}`)).map((row) => [row.name, ...figures(row)]),
      async pages(path, cursor = '') {
        const { items, nextCursor } = await teacher.get(`/insights/${path}&cursor=${cursor}`);
        return nextCursor ? [items, ...(await stepsOf(teacher).pages(path, nextCursor))] : [items];
      },
    };
  }

  /** A sign-in lasts only while it is used. */
  async function travelTo(time, teacher) {
    while (chalkpost.clock.now() < Date.parse(time)) {
      await chalkpost.travelTo(Math.min(Date.parse(time), chalkpost.clock.now() + 5 * 86_400_000));
      await teacher.get('/profile');
    }
  }

  it('counts what fell due, by the teacher’s weeks, by group and by person', async () => {
    // New York's clocks go forward on Sunday 14 March.
    await chalkpost.travelTo('2027-03-01T15:00Z');
    const teacher = await chalkpost.signUp({ timeZone: 'America/New_York' });
    const { send, handsIn, act, weeks, named, pages } = stepsOf(teacher);
    const { groupId, students } = await teacher.addClass(['Ann', 'Ben', 'Cy', 'Di', 'Gone', 'Unreached']);
    const [ann, ben, cy, di, gone, unreached] = students;
    const choir = await teacher.create('/groups', { name: 'Choir', memberIds: [ann.id, ben.id] });
    chalkpost.mail.refuse = (address) => (address === unreached.email ? '550 5.1.1 No such user' : undefined);

    // Due on Sunday night, which is Monday in UTC. Ann is on time, Ben late, Cy ticked off and Di missing.
    const first = await send({ groupId, dueDate: '2027-03-07' });
    await handsIn(first, ann, gone);
    await act(first, cy, 'mark-done');
    // Due half an hour into Monday, which would be Sunday by winter time. Ann is on time, and the others move or go.
    const second = await send({ groupIds: [groupId, choir], dueDate: '2027-03-15T00:30' });
    await handsIn(second, ann, cy);
    await act(second, di, 'cancel', {});
    // None of these counts.
    const reading = await teacher.create('/assignments', {
      title: 'Read',
      instructions: 'Read.',
      type: 'none',
    });
    await act(await send({ assignmentId: reading, groupId, dueDate: '2027-03-10' }), ann, 'mark-done');
    await teacher.ok('POST', `/instances/${await send({ groupId, dueDate: '2027-03-10' })}/cancel`, {});
    await handsIn(await send({ groupId, dueDate: '2027-03-26' }), ann);
    // Sent to Ann alone, so it is no group's work.
    await send({ personId: ann.id, dueDate: '2027-03-16' });

    await travelTo('2027-03-15T15:00Z', teacher);
    await handsIn(first, ben);
    await handsIn(second, ben);
    // What Gone handed in stays in the totals, with no row of their own.
    await teacher.ok('DELETE', `/people/${gone.id}`);
    expect((await weeks('weeks=4')).at(-1)).toEqual(['2027-03-15', 2, 1, 0, 0, 100, 67]);
    await act(second, ben, 'extend', { dueDate: '2027-03-22' });
    await act(second, cy, 'review', { redo: true, dueDate: '2027-03-23' });
    expect((await weeks('weeks=4')).at(-1)).toEqual(['2027-03-15', 1, 0, 0, 0, 100, 100]);

    await travelTo('2027-03-24T15:00Z', teacher);
    expect(await weeks('weeks=4')).toEqual([
      ['2027-03-01', 2, 1, 1, 1, 80, 67],
      ['2027-03-08', ...gap],
      ['2027-03-15', 1, 0, 0, 1, 50, 100],
      ['2027-03-22', 1, 0, 0, 1, 50, 100],
    ]);
    const { total, weeks: usual } = await teacher.get('/insights');
    expect([usual.length, total.owed, ...figures(total)]).toEqual([12, 9, 4, 1, 1, 3, 67, 80]);
    expect(await named('people')).toEqual([
      ['Ann', 2, 0, 0, 1, 67, 100],
      ['Ben', 1, 1, 0, 0, 100, 50],
      ['Cy', 0, 0, 1, 1, 50, null],
      ['Di', 0, 0, 0, 1, 0, null],
    ]);
    expect((await pages('people?limit=3')).map((items) => items.map(({ name }) => name))).toEqual([
      ['Ann', 'Ben', 'Cy'],
      ['Di'],
    ]);
    expect(await named('groups')).toEqual([
      ['Choir', 2, 0, 0, 0, 100, 100],
      ['Year 7', 4, 1, 1, 2, 75, 80],
    ]);
    expect(await named(`groups?groupId=${choir}`)).toEqual([['Choir', 2, 0, 0, 0, 100, 100]]);
    expect(await named(`people?groupId=${choir}`)).toEqual([
      ['Ann', 1, 0, 0, 0, 100, 100],
      ['Ben', 1, 0, 0, 0, 100, 100],
    ]);

    // What is missing here is what the other screens call overdue or missed.
    const owed = [
      ...(await teacher.list('/submissions/pending')),
      ...(await teacher.list('/submissions/pending?missed=true')),
    ];
    expect(owed.filter(({ status }) => ['overdue', 'missed'].includes(status))).toHaveLength(total.missing);

    // Those who leave, and groups that go, take nothing from the totals that was handed in.
    await teacher.ok('DELETE', `/groups/${groupId}/members/${ben.id}`);
    await teacher.ok('DELETE', `/groups/${choir}`);
    await chalkpost.settle();
    expect(await named('groups')).toEqual([['Year 7', 4, 1, 1, 2, 75, 80]]);
    expect((await teacher.get('/insights')).total).toEqual(total);
    expect((await teacher.call('GET', `/insights?groupId=${choir}`)).status).toBe(404);
    expect((await teacher.call('GET', '/insights/people?weeks=5')).body.detail).toBe(
      'weeks must be one of 4, 12, 26, 52',
    );

    // The first week drops out of the period, and the last piece falls due: Ann's is in, and Cy's and Di's are not.
    await travelTo('2027-03-29T15:00Z', teacher);
    expect(figures((await teacher.get('/insights?weeks=4')).total)).toEqual([3, 0, 0, 4, 43, 100]);
  });

  it('names who is slipping, and says why', async () => {
    await chalkpost.travelTo('2027-05-03T09:00Z');
    const teacher = await chalkpost.signUp();
    const { send, handsIn, pages } = stepsOf(teacher);
    // Oldest first: + is on time, L is late and - is missing.
    const records = {
      'Always late': 'LLLLLLL',
      Falling: '++++L+-',
      'From bad to worse': 'L++L+LL',
      'One slip': '++++++-',
      Recovered: '--+---+',
      'Two missing': 'L++++--',
      Vanished: '++++---',
    };
    const { groupId, students } = await teacher.addClass(Object.keys(records));
    const those = (mark, piece) => students.filter(({ fullName }) => records[fullName][piece] === mark);
    const pieces = [];
    for (let piece = 0; piece < 7; piece++) {
      pieces.push(await send({ groupId, dueDate: `2027-05-03T1${piece}:00` }));
      await handsIn(pieces[piece], ...those('+', piece));
    }
    await travelTo('2027-05-04T09:00Z', teacher);
    for (const [piece, id] of pieces.entries()) await handsIn(id, ...those('L', piece));

    const found = (await pages('slipping?limit=2')).flat();
    expect(found.map(({ fullName, reason }) => [fullName, reason])).toEqual([
      ['Vanished', 'The last 3 pieces of work are missing.'],
      ['Falling', '2 of the last 4 pieces of work are late or missing, against none of the 3 before.'],
      ['From bad to worse', '3 of the last 4 pieces of work are late or missing, against 1 of the 3 before.'],
    ]);
    expect(found[0].personId).toBe(students.at(-1).id);

    await travelTo('2027-06-01T09:00Z', teacher);
    expect(await teacher.list('/insights/slipping')).toEqual([]);
  });
});
