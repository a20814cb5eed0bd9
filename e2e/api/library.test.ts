import { describeEmbedded } from '../support/installation';
import { sendToStudent, upload } from '../support/students-side';
import { unzipDownload } from '../support/unzip-download';

describeEmbedded('the library', (chalkpost) => {
  let teacher;
  beforeEach(async () => (teacher = await chalkpost.signUp()));

  const write = (title, more = {}) =>
    teacher.create('/assignments', { title, instructions: 'Do it.', ...more });
  const titles = async (query) => (await teacher.list(`/assignments?${query}`)).map(({ title }) => title);
  const worksheet = {
    type: 'worksheet',
    questions: [{ id: 'sum', kind: 'number', prompt: '1 + 1', points: 2, accepted: ['2'] }],
    rubric: [{ text: 'Neat', points: 1 }],
  };

  it('searches titles and tags, filters by a tag in any case, and sorts across pages', async () => {
    const ten = await write('Unit 10', { tags: [' Géométrie ', 'GÉOMÉTRIE', 'Year 7'] });
    const two = await write('unit 2', { tags: ['year 7'] });
    const essay = await write('Écrire');
    expect([await titles('search=GEOM'), await titles('search=ecri'), await titles('tag=YEAR+7')]).toEqual([
      ['Unit 10'],
      ['Écrire'],
      ['unit 2', 'Unit 10'],
    ]);
    expect((await teacher.get('/assignments/tags')).items).toEqual([
      { tag: 'Géométrie', count: 1 },
      { tag: 'Year 7', count: 2 },
    ]);
    const { nextCursor } = await teacher.get('/assignments?sort=title&limit=1');
    expect(await titles(`sort=title&cursor=${nextCursor}`)).toEqual(['unit 2', 'Unit 10']);

    const mia = await teacher.addPerson('Mia Lee');
    const groupId = await teacher.create('/groups', { name: '7B', memberIds: [mia.id] });
    await teacher.send({ assignmentId: two, personId: mia.id });
    const lastInstanceId = await teacher.send({ assignmentId: ten, groupId });
    await teacher.send({
      assignmentId: essay,
      groupId,
      scheduledSendDate: '2098-01-01',
      dueDate: '2098-01-08',
    });
    expect(await teacher.list('/assignments?sort=lastSent')).toMatchObject([
      { id: ten, lastSentTo: '7B', lastSentAt: expect.any(String), lastInstanceId },
      { id: two, lastSentTo: 'Mia Lee' },
      { id: essay, lastSentTo: null, lastSentAt: null },
    ]);
  });

  it('versions tags, bounds them, and shows them to the teacher alone', async () => {
    const id = await write('Maps', { tags: ['Weakgroup'] });
    const path = `/assignments/${id}`;
    const version = (await teacher.call('GET', path)).headers.get('etag');
    await teacher.ok('POST', `${path}/tags`, { add: ['Atlas', 'WEAKGROUP'] });
    expect((await teacher.call('PATCH', path, { tags: [] }, { 'if-match': version })).status).toBe(412);
    const nine = [...'abcdefghi'];
    expect((await teacher.call('POST', `${path}/tags`, { add: nine })).text).toContain('at most 10 tags');
    await teacher.ok('PATCH', path, { title: 'Old maps' });

    const mia = await teacher.addPerson('Mia Lee');
    const instanceId = await teacher.send({ assignmentId: id, personId: mia.id });
    const mail = await chalkpost.mail.waitFor(mia.email);
    await chalkpost.settle();
    const seen = [mail, await teacher.get(`/instances/${instanceId}`)].map((one) => JSON.stringify(one));
    seen.push((await unzipDownload(teacher, `/people/${mia.id}/export`)).all);
    expect(seen.filter((text) => text.includes('Weakgroup'))).toEqual([]);

    const tags = ['Weakgroup', 'Atlas'];
    expect((await unzipDownload(teacher, '/account/export')).json('assignments')).toMatchObject([{ tags }]);
    expect((await teacher.get('/history/state?at=2100-01-01T00:00:00Z')).assignments).toMatchObject([
      { tags },
    ]);
    expect((await teacher.list('/history?type=AssignmentTagged'))[0].description).toContain(
      'Weakgroup, Atlas',
    );
  });

  it('duplicates everything once, and keeps a shared file for as long as either needs it', async () => {
    const file = await upload(teacher, 'sheet.txt', 'Sheet');
    const id = await write('Sums', {
      ...worksheet,
      attachmentIds: [file.id],
      tags: ['Maths'],
      holdMarks: true,
    });
    const duplicate = async (of, key) =>
      (await teacher.call('POST', `/assignments/${of}/duplicate`, undefined, { 'idempotency-key': key })).body
        .id;
    const [copy, repeat] = await Promise.all([duplicate(id, 'click'), duplicate(id, 'click')]);
    expect(repeat).toBe(copy);
    const { questions, rubric, attachments, tags, maxScore, holdMarks } = await teacher.get(
      `/assignments/${id}`,
    );
    expect(await teacher.get(`/assignments/${copy}`)).toMatchObject({
      ...{ title: 'Sums (copy)', questions, rubric, attachments, tags, maxScore, holdMarks },
    });

    await teacher.ok('DELETE', `/assignments/${id}`);
    expect((await teacher.get('/storage')).usedBytes).toBe(5);
    expect(await teacher.get('/storage/old-files?before=2100-01-01')).toEqual({ files: 0, bytes: 0 });
    expect((await teacher.call('POST', `/assignments/${id}/duplicate`)).status).toBe(404);
  });

  it('lists quick homework as it was corrected, and saves that text to the library', async () => {
    const { instanceId } = await sendToStudent(chalkpost, teacher, { ...worksheet, title: 'Smus' });
    const questions = [{ ...worksheet.questions[0], accepted: ['2', '2.5'] }];
    await teacher.ok('POST', `/instances/${instanceId}/correct`, { title: 'Sums', questions });
    const [quick] = await teacher.list('/assignments?quick=true&search=sums&sort=title');
    expect(quick).toMatchObject({ title: 'Sums', textInstanceId: instanceId, lastSentTo: 'Mia Lee' });
    expect(await titles('')).toEqual([]);

    const keep = () => teacher.ok('POST', `/assignments/${quick.id}/keep`);
    await keep();
    await keep();
    expect([await titles(''), await titles('quick=true')]).toEqual([['Sums'], []]);
    expect(await teacher.get(`/assignments/${quick.id}`)).toMatchObject({ isReusable: true, questions });
    expect(await teacher.list('/history?type=AssignmentKept')).toHaveLength(1);
  });
});
