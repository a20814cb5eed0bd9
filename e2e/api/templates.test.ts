import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '@chalkpost/rules';
import { handIn, openPage, samplePicture, startStripe } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { sendToStudent, unsubscribeLink, upload } from '../support/students-side';

const homework = {
  subject: '{first_name}, here is {title}',
  greeting: 'Dear {name}!',
  signOff: 'See you by {due_date}.\n<b>{teacher}</b>',
};
const reminder = { subject: 'Soon due: {title}', greeting: null, signOff: 'You can do it' };
const blank = { subject: null, greeting: null, signOff: null };

describeEmbedded('A teacher’s own templates and branding', (chalkpost) => {
  let teacher;
  const subjectsTo = (address) => chalkpost.mail.to(address).map(({ subject }) => subject);
  const refusal = async (path, body, method = 'PATCH') => {
    const answer = await teacher.call(method, path, body);
    return `${answer.status} ${answer.body.detail}`;
  };
  const preview = (quick = { title: 'Fractions', instructions: 'Do it.' }) =>
    teacher.ok('POST', '/mails/preview', { quick });

  beforeEach(async () => {
    teacher = await chalkpost.signUp();
  });

  it('words homework and reminders, but leaves a guardian’s copy and an overdue subject plain', async () => {
    await chalkpost.travelTo('2031-03-03T09:00Z');
    teacher = await chalkpost.signUp();
    await teacher.ok('PATCH', '/templates', { homework, reminder: { ...reminder, greeting: '  ' } });
    expect(await teacher.get('/templates')).toEqual({ homework, reminder });
    const mia = await teacher.addPerson('Mia Lee', { guardianEmail: 'dad@home.example' });
    const terms = { personId: mia.id, dueDate: '2031-03-04T16:00', reminderFrequencyDays: 1 };
    const shown = await teacher.ok('POST', '/mails/preview', {
      ...terms,
      quick: { title: 'Fractions', instructions: 'Do page 12.' },
    });
    await teacher.send(terms);
    await chalkpost.travelTo('2031-03-04T10:00Z');
    await chalkpost.travelTo('2031-03-04T17:00Z');

    expect(subjectsTo(mia.email)).toEqual([
      'Mia, here is Fractions',
      'Soon due: Fractions',
      'Overdue for Mia Lee: Fractions',
    ]);
    const [first, ...later] = chalkpost.mail.to(mia.email);
    const unlinked = (text) => text.replace(/http\S+/g, '').trim();
    expect([shown.subject, unlinked(shown.text)]).toEqual([first.subject, unlinked(first.text)]);
    expect(first.text).toMatch(
      /^Dear Mia Lee!\n[^]*See you by Tuesday, 4 March 2031 at 16:00 \(UTC\)\.\n<b>Ada Byron<\/b>\n/,
    );
    expect(first.html).toContain('(UTC).<br/>&lt;b&gt;Ada Byron&lt;/b&gt;');
    for (const { text } of later) expect(text).toMatch(/^Hi Mia Lee,\n[^]*You can do it/);
    expect(subjectsTo('dad@home.example')).toEqual(
      ['Homework', 'Reminder', 'Overdue'].map((kind) => `Copy: ${kind} for Mia Lee: Fractions`),
    );
    for (const { text } of chalkpost.mail.to('dad@home.example'))
      expect(text).not.toMatch(/Dear|See you|You can do/);
  });

  it('fills values in once and as text, and tells siblings’ mail apart', async () => {
    await teacher.ok('PATCH', '/templates', { homework: { ...homework, subject: '{title} $& {name}' } });
    const { mail } = await sendToStudent(
      chalkpost,
      teacher,
      { title: '{teacher} $1' },
      '{title} <i>\r\nBcc: x@y.example',
    );
    expect(mail.subject).toBe('{teacher} $1 $& {title} <i> Bcc: x@y.example');
    expect(mail.headers.map(({ key }) => key)).not.toContain('bcc');
    expect(mail.html).toContain('Dear {title} &lt;i&gt; Bcc: x@y.example!');

    await teacher.ok('PATCH', '/templates', { homework: { subject: 'Maths: {title}' } });
    const only = await teacher.addPerson('Ann Roe');
    const twins = [
      await teacher.addPerson('Lee Mia', { email: 'lees@home.example' }),
      await teacher.addPerson('Lee Leo', { email: 'lees@home.example' }),
    ];
    for (const { id } of [only, ...twins]) await teacher.send({ personId: id });
    await chalkpost.settle();
    expect(subjectsTo(only.email)).toEqual(['Maths: Fractions']);
    expect(subjectsTo('lees@home.example').sort()).toEqual([
      'Maths: Fractions (Lee Leo)',
      'Maths: Fractions (Lee Mia)',
    ]);
  });

  it('refuses what it cannot use by name, and saves none of it', async () => {
    for (const wrong of ['{nmae}', '{first name}', '{{name}}', '{name', '{constructor}']) {
      const detail = expect.stringContaining(`400 “${wrong}” in the reminder sign-off is not a placeholder`);
      expect(await refusal('/templates', { homework, reminder: { signOff: `Bye ${wrong}` } })).toEqual(
        detail,
      );
      expect(await refusal('/templates/preview', { kind: 'reminder', signOff: wrong }, 'POST')).toEqual(
        detail,
      );
    }
    expect(await refusal('/templates', { homework: { subject: 'One\nTwo' } })).toMatch(/^400 .* one line/);
    expect(await refusal('/templates', { homework: { signOff: 'x'.repeat(501) } })).toMatch(
      /^400 .* 500 char/,
    );
    expect(await refusal('/templates', { homework: [homework] })).toMatch(/^400 homework must be an object/);
    expect(await teacher.get('/templates')).toEqual({ homework: blank, reminder: blank });

    const svg = await upload(teacher, 'logo.png', '<svg xmlns="http://www.w3.org/2000/svg"/>', {
      'content-type': 'image/png',
    });
    const large = await upload(teacher, 'big.png', Buffer.concat([samplePicture], 100 * 1024 + 1));
    expect(await refusal('/branding', { color: '#123456', logoId: svg.id })).toMatch(
      /^400 “logo.png” is not a PNG, JPEG or GIF/,
    );
    expect(await refusal('/branding', { logoId: large.id })).toMatch(/^413 .* at most 100 kB/);
    for (const color of ['red', '#123', '#123456;top:0'])
      expect(await refusal('/branding', { color })).toMatch(/^400 The color must/);
    expect(await teacher.get('/branding')).toEqual({ color: null, logoId: null });
  });

  it('puts the logo and the colour on mail and on each page that a link opens', async () => {
    const { id: logoId } = await upload(teacher, 'crest.svg', samplePicture);
    await teacher.ok('PATCH', '/branding', { color: '#FFEE00', logoId });
    const { mail, copy } = await sendToStudent(chalkpost, teacher);
    for (const { html, attachments } of [mail, copy]) {
      expect(attachments).toMatchObject([
        { filename: 'logo.png', mimeType: 'image/png', disposition: 'inline', related: true },
      ]);
      expect(Buffer.from(attachments[0].content)).toEqual(samplePicture);
      expect(html.match(/cid:[^"]*/g)).toEqual([`cid:${attachments[0].contentId.slice(1, -1)}`]);
      expect(html).toMatch(/background:#ffee00;[^"]*color:#000000/);
    }
    expect((await preview()).html).toContain(
      `src="data:image/png;base64,${samplePicture.toString('base64')}"`,
    );

    let logoUrl;
    for (const link of [mail.link, copy.link, unsubscribeLink(mail)]) {
      const { text } = await openPage(link);
      expect(text).toContain('--fill:#ffee00;--on-fill:#000000');
      logoUrl = chalkpost.url + /<img class="logo" src="([^"]+)"/.exec(text)[1];
      expect(logoUrl).toBe(`${link}/logo/${logoId}`);
      expect(Buffer.from(await (await fetch(logoUrl)).arrayBuffer())).toEqual(samplePicture);
    }
    const other = await upload(teacher, 'private.png', samplePicture);
    expect((await openPage(logoUrl.replace(logoId, other.id))).status).toBe(404);

    await teacher.ok('PATCH', '/branding', { logoId: null });
    expect(await teacher.get('/branding')).toEqual({ color: '#ffee00', logoId: null });
    expect((await openPage(logoUrl)).status).toBe(404);
  });

  it('applies each only while the plan has it, and keeps both after a lapse', async () => {
    const stripe = await startStripe({ now: () => chalkpost.clock.now() });
    const PLANS_FILE = join(chalkpost.variables.DATA_DIR, 'plans.json');
    async function sell(features) {
      await writeFile(
        PLANS_FILE,
        JSON.stringify([
          { id: 'free', name: 'Free' },
          { id: 'trial', name: 'Trial', features },
        ]),
      );
      await chalkpost.restart({ ...stripe.variables, PLANS_FILE });
    }
    async function applied() {
      const { mail } = await sendToStudent(chalkpost, teacher);
      const [shown, page] = [await preview(), await openPage(mail.link)];
      return {
        worded: [mail, shown].map(({ subject }) => subject.includes('here is')),
        branded: [mail.html, shown.html, page.text].map((html) => /#ffee00|<img/.test(html)),
        pictures: mail.attachments.length,
      };
    }

    try {
      await sell(['templates', 'branding']);
      teacher = await chalkpost.signUp();
      const branding = { color: '#ffee00', logoId: (await upload(teacher, 'logo.png', samplePicture)).id };
      await teacher.ok('PATCH', '/templates', { homework });
      await teacher.ok('PATCH', '/branding', branding);
      expect(await applied()).toEqual({ worded: [true, true], branded: [true, true, true], pictures: 1 });

      const { mail: earlier } = await sendToStudent(chalkpost, teacher);

      await sell(['templates']);
      expect(await applied()).toEqual({ worded: [true, true], branded: [false, false, false], pictures: 0 });
      for (const change of [{ color: '#000000' }, { logoId: branding.logoId }])
        expect(await refusal('/branding', change)).toMatch(/^402/);

      for (let weeks = 0; weeks < 3; weeks++) {
        await chalkpost.travelTo(chalkpost.clock.now() + 5 * DAY);
        expect(await teacher.get('/branding')).toEqual(branding);
      }
      expect(await applied()).toEqual({
        worded: [false, false],
        branded: [false, false, false],
        pictures: 0,
      });
      expect(await refusal('/templates', { reminder })).toMatch(/^402/);
      expect(await teacher.get('/templates')).toEqual({ homework, reminder: blank });

      const page = await openPage(earlier.link);
      expect([page.status, page.text.includes('<img')]).toEqual([200, false]);
      await handIn(earlier.link, 'It is 3/4');
      expect((await openPage(earlier.link)).text).toContain('It is 3/4');

      await teacher.ok('PATCH', '/templates', { homework: blank });
      await teacher.ok('PATCH', '/branding', { color: null, logoId: null });
      expect(await teacher.get('/templates')).toEqual({ homework: blank, reminder: blank });
      expect(await teacher.get('/branding')).toEqual({ color: null, logoId: null });
    } finally {
      await stripe.stop();
    }
  });
});
