import { handIn, openPage, samplePicture, uniqueAddress } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { sendToStudent, unsubscribeLink, upload } from '../support/students-side';

describeEmbedded('a student’s page of open work', (chalkpost) => {
  let teacher;
  beforeAll(async () => {
    await chalkpost.travelTo('2027-03-01T10:00Z');
    teacher = await chalkpost.signUp({ timeZone: 'Asia/Taipei' });
  });

  const send = (person, title, dueDate, quick) =>
    teacher.send({
      personId: person.id,
      quick: { title, instructions: 'Do it.', ...quick },
      dueDate,
      remindersEnabled: false,
    });
  const linkTo = async (id) => (await teacher.list(`/instances/${id}/links`))[0].url;
  async function listed(link) {
    const { text } = await openPage(`${link}/all`);
    const rows = [...text.matchAll(/<a href="(\/s\/[\w-]+)"><strong[^>]*>(.*?)<\/strong>/g)];
    return { text, titles: rows.map((row) => row[2]), links: rows.map((row) => chalkpost.url + row[1]) };
  }

  it('lists what is still to do, with links that hand in, and nothing of a sibling’s', async () => {
    const email = uniqueAddress('parent');
    const [mia, leo] = [await teacher.addPerson('Mia', { email }), await teacher.addPerson('Leo', { email })];
    const later = await send(mia, 'Later <b>', '2027-04-30');
    await send(mia, 'Soon', '2027-03-25');
    await send(mia, 'Overdue', '2027-03-15');
    await send(mia, 'Missed', '2027-03-02');
    await send(leo, 'Brother', '2027-03-25');
    await teacher.ok('POST', `/instances/${await send(mia, 'Canceled', '2027-03-25')}/cancel`);
    await teacher.send({ personId: mia.id, scheduledSendDate: '2098-01-01' });
    const link = await linkTo(later);
    await chalkpost.travelTo('2027-03-20T10:00Z');

    expect((await openPage(link)).text).toContain(`href="${new URL(link).pathname}/all"`);
    const { text, titles, links } = await listed(link);
    expect(titles).toEqual(['Overdue', 'Soon', 'Later &lt;b&gt;', 'Missed']);
    expect(text).toContain('Due Thursday, 25 March 2027 at 23:59 (Asia/Taipei)');
    expect(text).not.toMatch(/Leo|<script/);

    for (const each of links) expect((await handIn(each, 'Done')).text).toContain('Handed in');
    expect(await listed(link)).toMatchObject({ titles: [], text: expect.stringContaining('Nothing to do') });
    await teacher.ok('POST', `/instances/${later}/recipients/${mia.id}/review`, { redo: true });
    expect((await listed(links[0])).text).toMatch(/Later.*Please redo/);
  });

  it('is neither linked nor opened by a guardian’s copy or an unsubscribe link', async () => {
    const mia = await sendToStudent(chalkpost, teacher);
    for (const weaker of [mia.copy.link, unsubscribeLink(mia.mail), unsubscribeLink(mia.copy)]) {
      expect(await openPage(weaker)).toMatchObject({
        status: 200,
        text: expect.not.stringContaining('/all'),
      });
      expect(await openPage(`${weaker}/all`)).toMatchObject({
        status: 404,
        text: expect.not.stringContaining('/s/'),
      });
    }
  });

  it('ends, with all the links on it, when the student’s links are replaced', async () => {
    const mia = await teacher.addPerson('Mia');
    const id = await send(mia, 'One', '2099-01-01');
    await send(mia, 'Two', '2099-01-02');
    const link = await linkTo(id);
    const { links } = await listed(link);
    await teacher.ok('POST', `/people/${mia.id}/replace-links`);
    expect(links).toHaveLength(2);
    for (const old of [`${link}/all`, ...links]) expect((await openPage(old)).status).toBe(404);
    expect((await listed(await linkTo(id))).titles).toEqual(['One', 'Two']);
  });

  it('carries the teacher’s colour and logo, and sends no referrer', async () => {
    const logo = await upload(teacher, 'logo.png', samplePicture);
    await teacher.ok('PATCH', '/branding', { color: '#123456', logoId: logo.id });
    const link = await linkTo(await send(await teacher.addPerson('Mia'), 'One', '2099-01-01'));
    const { text, headers } = await openPage(`${link}/all`);
    expect(text).toContain('#123456');
    expect(text).toContain(`src="${new URL(link).pathname}/logo/${logo.id}"`);
    expect(headers.get('referrer-policy')).toBe('no-referrer');
  });
});
