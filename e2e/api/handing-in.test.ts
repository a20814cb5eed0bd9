import { handIn, openPage } from '@chalkpost/testing';
import { describeOnBoth } from '../support/installation';

describeOnBoth('handing in', (chalkpost) => {
  let teacher;
  let instanceId;
  let link;

  beforeAll(async () => (teacher = await chalkpost.signUp()));
  beforeEach(async () => {
    const mia = await teacher.addPerson('Mia <i>Lee</i>');
    instanceId = await teacher.send({
      personId: mia.id,
      quick: { title: '<b>Maps</b>', instructions: '<script>alert(1)</script>' },
    });
    ({ link } = await chalkpost.mail.waitFor(mia.email));
    await chalkpost.settle();
  });
  const answers = async () =>
    (await teacher.list(`/submissions?instanceId=${instanceId}`)).map(({ answer }) => answer);

  it('takes thirty answers at the same instant', async () => {
    const { groupId, students } = await teacher.addClass(30);
    const id = await teacher.send({ groupId });
    const mails = await Promise.all(students.map(({ email }) => chalkpost.mail.waitFor(email)));
    const receipts = await Promise.all(
      mails.map((mail, index) => handIn(mail.link, `From ${students[index].fullName}`)),
    );
    for (const { status, text } of receipts)
      expect([status, text.includes('Handed in')]).toEqual([200, true]);
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({
      status: 'completed',
      recipientCount: 30,
      submittedCount: 30,
    });
    const submissions = await teacher.list(`/submissions?instanceId=${id}`);
    expect(submissions.filter(({ answer, fullName }) => answer === `From ${fullName}`)).toHaveLength(30);
  });

  it('shows a page on which everything typed is text, and which a scanner cannot change', async () => {
    await handIn(link, '</textarea><img src=x>');
    const head = await chalkpost.head();
    const { text, headers } = await openPage(link);
    // The one script is the page's own.
    expect(text.match(/<(b|i|script|img)[ >]/g)).toEqual(['<script>']);
    expect(text).toContain('&lt;script&gt;alert(1)');
    expect(text).toContain('&lt;/textarea&gt;&lt;img src=x&gt;');
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'/);
    expect([headers.get('referrer-policy'), headers.get('cache-control')]).toEqual([
      'no-referrer',
      'no-store',
    ]);
    expect(await chalkpost.head()).toBe(head);
  });

  it('takes NUL and every other odd character, and goes on working', async () => {
    const odd =
      String.fromCodePoint(...Array(160).keys(), 0x2028, 0x202e, 0xfeff, 0xfffe, 0xffff, 0x10ffff) +
      '\\u0000 $1 %00 \' "';
    expect((await handIn(link, odd)).status).toBe(200);
    expect(await answers()).toEqual([odd.replace('\0', '\uFFFD')]);

    const post = (type, body) => fetch(link, { method: 'POST', headers: { 'content-type': type }, body });
    expect((await post('application/json', '{"answer":"half \\ud83d"}')).status).toBe(200);
    expect(await answers()).toEqual(['half \uFFFD']);
    expect((await post('application/x-www-form-urlencoded', 'answer=bytes+%FF%C0+%')).status).toBe(200);
    expect(await answers()).toEqual(['bytes \uFFFD\uFFFD %']);
    expect((await openPage(`${chalkpost.url}/readyz`)).status).toBe(200);
  });

  it('keeps the newest answer, and counts a form that is sent twice once', async () => {
    await Promise.all([1, 2].map(() => handIn(link, 'First')));
    await handIn(link, 'Second\r\n  line');
    expect(await answers()).toEqual(['Second\n  line']);
    await handIn(link, 'First');
    expect(await answers()).toEqual(['First']);
    expect(
      await chalkpost.sql(
        `select count(*) from events where stream = 'instance-${instanceId}' and type = 'WorkSubmitted'`,
      ),
    ).toEqual([{ count: 3 }]);
  });

  it('takes 50,000 characters, and gives a longer answer back with the limit named', async () => {
    const refused = await handIn(link, 'x'.repeat(50_001));
    expect(refused.status).toBe(413);
    expect(refused.text).toContain('at most 50,000 characters');
    expect(refused.text).toContain('x'.repeat(50_001));
    expect((await handIn(link, ' ')).status).toBe(400);
    expect(await handIn(link, '字'.repeat(120_000))).toMatchObject({
      status: 413,
      text: expect.stringMatching(/^<!doctype.*at most 1 MB/s),
    });
    expect(await answers()).toEqual([]);
    await handIn(link, '😀'.repeat(50_000));
    expect(await answers()).toEqual(['😀'.repeat(50_000)]);
  });

  it('refuses a link that is cut short or altered, in words', async () => {
    for (const broken of [
      link.slice(0, -5),
      `${link.slice(0, -4)}AAAA`,
      `${chalkpost.url}/s/${'x'.repeat(300)}`,
    ]) {
      expect(await openPage(broken)).toMatchObject({
        status: 404,
        text: expect.stringContaining('This link does not work'),
      });
      expect((await handIn(broken, 'Kept')).status).toBe(404);
    }
  });

  it('leaves no name, address or answer in the events table, or in the notifier’s', async () => {
    // The word is long, since ciphertext in base64 can spell a short one by chance.
    const own = await chalkpost.signUp({ name: 'Kookaburra Teacher' });
    await own.ok('PATCH', '/profile', { displayName: 'Ms Kookaburra' });
    const person = await own.addPerson('Kookaburra Child', {
      email: 'kookaburra@home.example',
      notes: 'Kookaburra notes',
      guardianEmail: 'kookaburra.parent@home.example',
    });
    const lost = await own.addPerson('Lost Kookaburra', { email: 'lost.kookaburra@home.example' });
    chalkpost.mail.refuse = (address) =>
      address === lost.email ? `550 5.1.1 No user ${address}` : undefined;
    const groupId = await own.create('/groups', {
      name: 'Kookaburras',
      description: 'Kookaburra club',
      memberIds: [person.id, lost.id],
    });
    await own.send({
      groupId,
      quick: {
        title: 'Kookaburra title',
        instructions: 'Kookaburra instructions',
        description: 'Kookaburra description',
      },
    });
    await handIn((await chalkpost.mail.waitFor(person.email)).link, 'Kookaburra answer');
    await own.ok('PATCH', `/people/${person.id}`, { fullName: 'Kookaburra Renamed' });
    await chalkpost.settle();

    const rows = await chalkpost.sql(
      'select e::text as row from events e union all select w::text from due_work w',
    );
    const stored = rows.map(({ row }) => row).join('\n');
    expect(stored).toContain('EmailFailed');
    // Decoded too, so that a mere encoding could not pass for encryption.
    const decoded = stored.replace(/[\w+/]{20,}/g, (run) => Buffer.from(run, 'base64').toString('latin1'));
    for (const text of [stored, decoded]) expect(text).not.toMatch(/kookaburra|\.example/i);
  });
});
