import { describeEmbedded } from '../support/installation';

const homework = { title: 'Maps', instructions: 'Draw one.', type: 'checklist', checklist: ['Ink'] };
const refused = { status: 412, body: { code: 'changed-meanwhile' } };

describeEmbedded('a PATCH with If-Match', (chalkpost) => {
  let teacher;
  beforeAll(async () => {
    teacher = await chalkpost.signUp();
  });
  const tagOf = async (path) => (await teacher.call('GET', path)).headers.get('etag');
  const patch = (path, body, tag, more) => teacher.call('PATCH', path, body, { 'if-match': tag, ...more });
  const made = async (list, body) => `${list}/${await teacher.create(list, body)}`;
  const newPlan = async () => {
    const assignmentId = await teacher.create('/assignments', homework);
    return made('/plans', {
      name: 'Term',
      steps: [{ assignmentId }, { assignmentId, waitsForHandIn: true }],
    });
  };

  it.each([
    ['an assignment', () => made('/assignments', homework), (title) => ({ title })],
    ['a person', async () => `/people/${(await teacher.addPerson('Mia')).id}`, (notes) => ({ notes })],
    ['a group', () => made('/groups', { name: '7b' }), (description) => ({ description })],
    ['a plan', newPlan, (name) => ({ name })],
    ['the profile', () => '/profile', (displayName) => ({ displayName })],
    ['templates', () => '/templates', (greeting) => ({ reminder: { greeting } })],
    ['branding', () => '/branding', (digits) => ({ color: `#${digits}` })],
  ])('changes %s once for each version', async (_, create, change) => {
    const path = await create();
    const tag = await tagOf(path);
    expect(tag).toMatch(/^"[^"]+"$/);
    const texts = ['111111', '222222', '333333'];
    const answers = await Promise.all(texts.map((text) => patch(path, change(text), tag)));
    const won = answers.findIndex(({ status }) => status === 200);
    expect(answers.filter((_, place) => place !== won)).toMatchObject([refused, refused]);
    expect(await teacher.get(path)).toMatchObject(change(texts[won]));

    expect((await patch(path, change('444444'), `"other", W/${await tagOf(path)}`)).status).toBe(200);
    expect((await patch(path, change('555555'), '*')).status).toBe(200);
    expect(await patch(path, change('666666'), 'nonsense')).toMatchObject(refused);
  });

  it('is judged by the log, even while the read tables show the old version', async () => {
    const id = await teacher.create('/assignments', homework);
    const path = `/assignments/${id}`;
    const tag = await tagOf(path);
    await teacher.ok('PATCH', path, { title: 'Rivers' });
    await chalkpost.sql(`update reads.assignments set title = 'Maps' where id = '${id}'`);
    expect(await tagOf(path)).toBe(tag);
    expect(await patch(path, { title: 'Hills' }, tag)).toMatchObject(refused);
  });

  it('minds a change of members only where it would replace them', async () => {
    const { groupId, students } = await teacher.addClass(['Ana', 'Ben', 'Cem']);
    const [ana, ben, cem] = students.map(({ id }) => id);
    const [person, group] = [`/people/${ana}`, `/groups/${groupId}`];
    const [personTag, groupTag] = [await tagOf(person), await tagOf(group)];
    await teacher.ok('PATCH', `/people/${ben}`, { notes: 'Somebody else' });
    await teacher.ok('DELETE', `/people/${cem}`);
    const choir = await teacher.create('/groups', { name: 'Choir', memberIds: [ana] });

    expect(await patch(person, { groupIds: [groupId] }, personTag)).toMatchObject(refused);
    expect(await patch(group, { memberIds: [ana] }, groupTag)).toMatchObject(refused);
    expect((await patch(person, { notes: 'Sings' }, personTag)).status).toBe(200);
    expect((await patch(group, { name: '8a' }, groupTag)).status).toBe(200);

    await teacher.ok('DELETE', `/groups/${choir}`);
    expect((await patch(group, { memberIds: [ana] }, await tagOf(group))).status).toBe(200);
    expect((await patch(person, { groupIds: [] }, await tagOf(person))).status).toBe(200);
  });

  it('succeeds again when it is repeated with its Idempotency-Key', async () => {
    const path = await made('/assignments', homework);
    const tag = await tagOf(path);
    const send = () => patch(path, { title: 'Rivers' }, tag, { 'idempotency-key': 'once' });
    expect([(await send()).status, (await send()).status]).toEqual([200, 200]);
  });

  it('tells another teacher nothing but 404', async () => {
    const path = await made('/assignments', homework);
    const other = await chalkpost.signUp();
    for (const tag of [await tagOf(path), '"stale"'])
      expect((await other.call('PATCH', path, { title: 'Mine' }, { 'if-match': tag })).status).toBe(404);
  });

  it('does not check the fields that it leaves out', async () => {
    const path = await newPlan();
    const { steps } = await teacher.get(path);
    await teacher.ok('DELETE', `/assignments/${steps[0].assignmentId}`);
    expect((await patch(path, { name: 'Spring' }, await tagOf(path))).status).toBe(200);
    expect(await teacher.get(path)).toMatchObject({ name: 'Spring', steps: [{}, { waitsForHandIn: true }] });
  });
});
