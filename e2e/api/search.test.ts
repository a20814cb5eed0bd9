import { describeOnBoth } from '../support/installation';

describeOnBoth('search', (chalkpost) => {
  async function signUp() {
    const teacher = await chalkpost.signUp();
    const find = (q) => teacher.list(`/search?q=${encodeURIComponent(q)}`);
    const titles = async (q) => (await find(q)).map(({ title }) => title);
    const write = (title, fields = {}) =>
      teacher.create('/assignments', { title, instructions: 'Do it.', ...fields });
    return { teacher, find, titles, write };
  }

  it('finds each kind by parts of words in any order, whatever their case and accents', async () => {
    const { teacher, find, titles, write } = await signUp();
    const groupId = await teacher.create('/groups', { name: 'Großer Chor' });
    const person = await teacher.addPerson('Søren Łukasz O’Neil', {
      email: 'sln@choir.example',
      externalId: 'S-4471',
      groupIds: [groupId],
    });
    const assignmentId = await write('İstanbul 第三课分数', { tags: ['Géographie'] });
    const sent = await teacher.send({ assignmentId, groupId, dueDate: '2099-01-01T12:00:00Z' });
    const scheduled = await teacher.send({
      assignmentId,
      personId: person.id,
      scheduledSendDate: '2098-01-01',
      dueDate: '2099-01-01',
    });

    for (const q of ['LUKASZ soren', "o'neil, sor", 'sln@choir', 's-4471', 'kasz'])
      expect(await find(q)).toMatchObject([
        {
          kind: 'person',
          id: person.id,
          detail: 'Großer Chor · sln@choir.example · S-4471',
          archived: false,
        },
      ]);
    expect(await find('grosser')).toMatchObject([{ kind: 'group', id: groupId, detail: '1 member' }]);
    for (const q of ['istanbul', '分数', 'stan'])
      expect(await find(q)).toMatchObject([
        { kind: 'assignment', id: assignmentId, assignmentId, detail: 'Géographie' },
        { kind: 'instance', id: scheduled, assignmentId, detail: 'Scheduled · Søren Łukasz O’Neil' },
        { kind: 'instance', id: sent, assignmentId, detail: 'Großer Chor', date: '2099-01-01T12:00:00.000Z' },
      ]);
    expect(await find('geog ist')).toMatchObject([{ kind: 'assignment' }]);
    expect(await titles('soren chor')).toEqual([]);
    expect(await (await signUp()).titles('s')).toEqual([]);
  });

  it('takes every character as text, and names what is wrong with a search', async () => {
    const { teacher, titles, write } = await signUp();
    for (const title of ['100% effort', '100 lines', 'snake_case', 'f(x) = a\\b']) await write(title);
    expect(await titles('%')).toEqual(['100% effort']);
    expect(await titles('_')).toEqual(['snake_case']);
    expect(await titles('f( \\')).toEqual(['f(x) = a\\b']);
    for (const q of ['1_0', '.*', '[', "'", '"{', ' ', '\u0301', '\0']) expect(await titles(q)).toEqual([]);
    const { status, text } = await teacher.call('GET', `/search?q=${'a'.repeat(255)}`);
    expect([status, text]).toEqual([400, expect.stringContaining('cannot exceed 254 characters')]);
  });

  it('ranks by closeness, then current before archived, then the newest first', async () => {
    const { teacher, find } = await signUp();
    const add = (name, email) => teacher.addPerson(name, { email: `${email}@school.example` });
    await add('Ann', 'p1');
    await add('Annika Old', 'p2');
    await add('Mary-Anne New', 'p3');
    const { id } = await add('Anna Gone', 'p4');
    await add('Bo Berg', 'ann');
    await add('Joanna', 'p5');
    await teacher.ok('POST', `/people/${id}/archive`);
    expect((await find('ann')).map(({ title, archived }) => (archived ? [title] : title))).toEqual([
      'Ann',
      'Mary-Anne New',
      'Annika Old',
      ['Anna Gone'],
      'Bo Berg',
      'Joanna',
    ]);
  });

  it('gives eight of a kind, and puts an old close match before many recent ones', async () => {
    const { titles, write } = await signUp();
    await write('Act');
    await write('Action verbs');
    await Promise.all(Array.from({ length: 100 }, (_, number) => write(`Fractions ${number}`)));
    await write('Practice');
    const found = await titles('act');
    expect(found.slice(0, 3)).toEqual(['Act', 'Action verbs', 'Practice']);
    expect(found).toHaveLength(8);
    expect(await titles('erbs')).toEqual(['Action verbs']);
  });

  it('follows a change of title, and forgets what is deleted or erased', async () => {
    const { teacher, find, titles, write } = await signUp();
    const [mia, leo] = [await teacher.addPerson('Zed Mia'), await teacher.addPerson('Zed Leo')];
    const groupId = await teacher.create('/groups', { name: 'Zed Club' });
    const assignmentId = await write('Maps');
    await teacher.ok('PATCH', `/assignments/${assignmentId}`, { title: 'Zed Maps' });
    await teacher.send({ assignmentId, personId: leo.id });
    const quick = await teacher.send({
      quick: { title: 'Reading', instructions: 'Read.' },
      personId: mia.id,
    });
    await teacher.ok('POST', `/instances/${quick}/correct`, { title: 'Zed Reading' });
    expect((await find('zed')).map(({ kind }) => kind).join()).toBe(
      'person,person,group,assignment,instance,instance',
    );

    await teacher.ok('DELETE', `/assignments/${assignmentId}`);
    await teacher.ok('DELETE', `/groups/${groupId}`);
    await teacher.ok('DELETE', `/people/${leo.id}`);
    await teacher.ok('POST', `/people/${mia.id}/erase`);
    for (const q of ['zed', 'erased']) expect(await titles(q)).toEqual([]);
  });
});
