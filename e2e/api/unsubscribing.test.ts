import { isUnreached } from '@chalkpost/contract';
import { openPage } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { postForm, sendToStudent, unsubscribeLink, upload } from '../support/students-side';

describeEmbedded('unsubscribing', (chalkpost) => {
  let teacher;
  beforeAll(async () => (teacher = await chalkpost.signUp()));

  const post = (link, fields) =>
    fetch(link, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' });
  const oneClick = { 'List-Unsubscribe': 'One-Click' };
  const mailCounts = async ({ email, guardianEmail }) => {
    await chalkpost.settle();
    return [email, guardianEmail].map((address) => chalkpost.mail.to(address).length);
  };

  it('scenario 12: a scanner visits every link in a mail twice, and nothing changes', async () => {
    const large = await upload(teacher, 'large.bin', Buffer.alloc(12 * 2 ** 20));
    const mia = await sendToStudent(chalkpost, teacher, { attachmentIds: [large.id] });
    const head = await chalkpost.head();
    for (const mail of [mia.mail, mia.copy]) {
      const links = new Set([
        unsubscribeLink(mail),
        ...`${mail.text} ${mail.html}`.match(/http:\/\/localhost[^\s"<>)]+/g),
      ]);
      expect([...links]).toEqual(
        expect.arrayContaining([mail.link, `${mail.link}/calendar.ics`, `${mail.link}/files/${large.id}`]),
      );
      for (const link of links) {
        for (const method of ['HEAD', 'GET', 'HEAD', 'GET']) {
          const response = await fetch(link, { method });
          await response.arrayBuffer();
          expect([link, method, response.status]).toEqual([link, method, 200]);
        }
      }
    }
    expect(await chalkpost.head()).toBe(head);
    expect((await postForm(mia.link, { answer: 'Still works' })).text).toContain('Handed in on time');
  });

  it('stops a student’s mail at one click, and sends what was missed when they undo it on their page', async () => {
    const mia = await sendToStudent(chalkpost, teacher);
    const link = unsubscribeLink(mia.mail);
    const answer = await post(link, oneClick);
    expect([answer.status, answer.headers.has('set-cookie')]).toEqual([200, false]);
    expect(await answer.text()).toContain('Undo, and get mail again');
    const head = await chalkpost.head();
    expect([(await post(link, oneClick)).status, await chalkpost.head()]).toEqual([200, head]);

    const second = await teacher.send({ personId: mia.id });
    expect(await teacher.get(`/people/${mia.id}`)).toMatchObject({ unsubscribed: true });
    expect((await mailCounts(mia))[0]).toBe(1);
    expect(await teacher.list(`/instances/${second}/recipients`)).toMatchObject([
      { delivery: 'unsubscribed' },
    ]);
    // She had the first before she unsubscribed, though its row shows the same `delivery`.
    for (const { id, undeliveredCount } of await teacher.list(`/instances?personId=${mia.id}`)) {
      const unreached = (await teacher.list(`/instances/${id}/recipients`)).filter(isUnreached);
      expect([undeliveredCount, unreached.length]).toEqual(id === second ? [1, 1] : [0, 0]);
      expect(await teacher.list(`/instances/${id}/recipients?undelivered=true`)).toEqual(unreached);
    }

    expect((await openPage(mia.link)).text).toContain('Get mail again');
    expect((await postForm(mia.copy.link, { intent: 'subscribe' })).status).toBe(403);
    expect((await postForm(mia.link, { intent: 'subscribe' })).text).toContain('You will get mail again');
    await chalkpost.mail.waitFor(mia.email, 2);
    expect(await mia.submission()).toBeUndefined();
  });

  it('stops a guardian’s copies alone, by a multipart request too, until that is undone', async () => {
    const mia = await sendToStudent(chalkpost, teacher);
    const link = unsubscribeLink(mia.copy);
    expect(await postForm(link, oneClick)).toMatchObject({ status: 200, redirected: false });
    await teacher.send({ personId: mia.id });
    expect(await mailCounts(mia)).toEqual([2, 1]);
    expect(await (await post(link, { intent: 'subscribe' })).text()).toContain('Mail is on again');
    await teacher.send({ personId: mia.id });
    expect(await mailCounts(mia)).toEqual([3, 2]);
  });

  it('lets an unsubscribe link do nothing else', async () => {
    const sheet = await upload(teacher, 'sheet.txt', 'Sheet');
    const mia = await sendToStudent(chalkpost, teacher, { attachmentIds: [sheet.id] });
    const link = unsubscribeLink(mia.mail);
    expect((await openPage(link)).text).not.toMatch(/\/s\/|Fractions/);
    for (const path of ['calendar.ics', `files/${sheet.id}`])
      expect((await openPage(`${link}/${path}`)).status).toBe(404);
    await postForm(link, { answer: 'Mine', files: new File(['x'], 'x.txt') });
    expect([await mia.submission(), await mia.stored()]).toEqual([undefined, []]);
  });
});
