import { handIn } from '@chalkpost/testing';
import { describeOnBoth } from '../support/installation';

describeOnBoth('the lists of people and groups', (chalkpost) => {
  let teacher, nine, ten, empty, ann, bob, cy, zoe;

  /** One row a page, so that every order is also followed through its cursors. */
  async function names(path, cursor?) {
    const { items, nextCursor } = await teacher.get(`${path}&limit=1${cursor ? `&cursor=${cursor}` : ''}`);
    const own = items.map(({ fullName, name }) => fullName ?? name);
    return nextCursor ? [...own, ...(await names(path, nextCursor))] : own;
  }
  const owed = async () => (await teacher.list('/people')).map(({ owedCount }) => owedCount);

  async function regroup(changes, options = {}) {
    await teacher.ok('POST', '/people/regroup', { changes, ...options });
    await chalkpost.settle();
  }

  beforeAll(async () => {
    await chalkpost.travelTo('2027-03-01T10:00Z');
    teacher = await chalkpost.signUp();
    [ann, bob, cy, zoe] = await Promise.all(
      ['Ann', 'bob', 'Çy', 'Zoe'].map((name, index) =>
        teacher.addPerson(name, { email: `${9 - index}-${teacher.email}` }),
      ),
    );
    ten = await teacher.create('/groups', { name: 'Year 10', memberIds: [cy.id] });
    nine = await teacher.create('/groups', { name: 'Year 9', memberIds: [ann.id, bob.id] });
    empty = await teacher.create('/groups', { name: 'Chess' });
    const send = (terms) => teacher.send({ remindersEnabled: false, ...terms });
    await send({ groupIds: [nine, ten] });
    await chalkpost.settle();
    await handIn(chalkpost.mail.to(ann.email)[0].link, 'Done');
    await send({ groupId: ten, dueDate: '2027-03-02' });
    await send({ groupId: nine, dueDate: '2027-03-16' });
    await send({ groupId: nine, quick: { title: 'Read', instructions: 'Read.', type: 'none' } });
    await chalkpost.settle();
    await chalkpost.travelTo('2027-03-18T10:00Z');
  });

  it('count what is owed and overdue, and not what is missed or has nothing to hand in', async () => {
    expect(await teacher.list('/people')).toMatchObject([
      { owedCount: 1, overdueCount: 1, lastHandInAt: expect.stringMatching(/^2027-03-01/) },
      { owedCount: 2, overdueCount: 1, lastHandInAt: null },
      { owedCount: 1, overdueCount: 0 },
      { owedCount: 0, overdueCount: 0 },
    ]);
    expect(await teacher.list('/submissions/pending')).toHaveLength(4);
    expect(await teacher.list('/groups')).toMatchObject([
      { openCount: 0, owedCount: 0, overdueCount: 0, toReviewCount: 0 },
      { openCount: 3, owedCount: 3, overdueCount: 2, toReviewCount: 1 },
      { openCount: 1, owedCount: 1, overdueCount: 0, toReviewCount: 0 },
    ]);
    expect(await teacher.get(`/groups/${nine}`)).toMatchObject({ openCount: 3, activeCount: 3 });
  });

  it.each([
    ['/people?direction=desc', 'Zoe, Çy, bob, Ann'],
    ['/people?sort=email', 'Zoe, Çy, bob, Ann'],
    ['/people?sort=owed&direction=desc', 'bob, Ann, Çy, Zoe'],
    ['/people?sort=overdue', 'Çy, Zoe, Ann, bob'],
    ['/people?sort=lastHandIn', 'bob, Çy, Zoe, Ann'],
    ['/people?owing=owed', 'Ann, bob, Çy'],
    ['/people?owing=overdue&sort=owed&direction=desc', 'bob, Ann'],
    ['/people?ungrouped=true', 'Zoe'],
    ['/groups?sort=name', 'Chess, Year 9, Year 10'],
    ['/groups?direction=asc', 'Year 10, Year 9, Chess'],
    ['/groups?sort=members&direction=desc', 'Year 9, Year 10, Chess'],
    ['/groups?sort=toReview', 'Chess, Year 10, Year 9'],
    ['/groups?owing=owed&sort=open', 'Year 10, Year 9'],
    ['/groups?owing=overdue', 'Year 9'],
  ])('answer %s', async (path, expected) => {
    expect((await names(path)).join(', ')).toBe(expected);
    expect((await teacher.get(`${path}&limit=1`)).total).toBe(expected.split(', ').length);
  });

  it('move people out of two groups at once, and take it back with their homework', async () => {
    await regroup([
      { groupId: nine, leave: [bob.id] },
      { groupId: ten, leave: [cy.id] },
      { groupId: empty, join: [bob.id, cy.id] },
    ]);
    expect([await names(`/people?groupId=${empty}`), await owed()]).toEqual([
      ['bob', 'Çy'],
      [1, 0, 0, 0],
    ]);
    await regroup([
      { groupId: nine, join: [bob.id] },
      { groupId: ten, join: [cy.id] },
      { groupId: empty, leave: [bob.id, cy.id] },
    ]);
    expect(await owed()).toEqual([1, 2, 1, 0]);
    await regroup([{ groupId: ten, join: [zoe.id] }], { sendOpenHomework: true });
    expect(await owed()).toEqual([1, 2, 1, 1]);
  });

  it('change nothing if one id is another teacher’s', async () => {
    const { groupId, students } = await (await chalkpost.signUp()).addClass(1);
    const head = await chalkpost.head();
    for (const change of [
      { groupId },
      { groupId: ten, join: [students[0].id] },
      { groupId: ten, leave: [students[0].id] },
    ]) {
      const changes = [{ groupId: empty, join: [ann.id] }, change];
      expect((await teacher.call('POST', '/people/regroup', { changes })).status).toBe(404);
    }
    expect(
      (await teacher.call('POST', '/people/delete', { personIds: [ann.id, students[0].id] })).status,
    ).toBe(404);
    expect(await chalkpost.head()).toBe(head);
  });

  it('count someone whose only group is archived as in no group, and delete several at once', async () => {
    await teacher.ok('POST', `/groups/${ten}/archive`, {});
    expect(await names('/people?ungrouped=true')).toEqual(['Çy', 'Zoe']);
    await teacher.ok('POST', '/people/delete', { personIds: [bob.id, zoe.id, bob.id] });
    await chalkpost.settle();
    expect(await names('/people?sort=name')).toEqual(['Ann', 'Çy']);
    expect(await teacher.get(`/groups/${nine}`)).toMatchObject({ memberCount: 1, owedCount: 1 });
  });
});
