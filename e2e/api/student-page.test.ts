import { handIn, openPage, samplePicture } from '@chalkpost/testing';
import ICAL from 'ical.js';
import { describeEmbedded } from '../support/installation';
import { postForm, sendToStudent, unsubscribeLink, upload } from '../support/students-side';

const shown = async (link) => /<main>(.*)<\/main>/s.exec((await openPage(link)).text)[1];
const eventAt = async (link) => {
  const { text } = await openPage(`${link}/calendar.ics`);
  return {
    text,
    events: new ICAL.Component(ICAL.parse(text)).getAllSubcomponents().map((each) => new ICAL.Event(each)),
  };
};

describeEmbedded('the student’s page', (chalkpost) => {
  let teacher;
  beforeAll(async () => (teacher = await chalkpost.signUp({ timeZone: 'Asia/Taipei' })));

  it('follows the work from draft to review, and shows the guardian all but the draft', async () => {
    const mia = await sendToStudent(chalkpost, teacher);
    const guardian = mia.copy.link;
    expect(await shown(mia.link)).toContain('Due Thursday, 1 January 2099 at 23:59 (Asia/Taipei)');
    await postForm(mia.link, {
      intent: 'draft',
      answer: 'Half an idea',
      files: new File(['x'], 'sketch.txt'),
    });
    expect(await shown(mia.link)).toMatch(/Draft saved.*>Half an idea<\/textarea>.*sketch.txt/s);
    expect(await shown(guardian)).toContain('Not handed in yet');
    expect((await openPage(guardian)).text).not.toMatch(/Half an idea|sketch|<form|<script/);
    expect(await mia.submission()).toBeUndefined();

    await handIn(mia.link, 'Three quarters');
    expect(await shown(mia.link)).not.toContain('Draft saved');
    expect(await shown(guardian)).toMatch(/Handed in on time.*Three quarters.*<bdi>sketch.txt/s);
    expect((await openPage(guardian)).text).not.toContain(new URL(mia.link).pathname);

    await mia.act('review', { feedback: 'Show your working', redo: true, dueDate: '2099-02-01' });
    for (const link of [mia.link, guardian])
      expect(await shown(link)).toMatch(/Please redo.*1 February 2099.*Show your working/s);
    await handIn(mia.link, '6/8 = 3/4');
    await mia.act('review', { feedback: 'Well done', score: 0 });
    for (const link of [mia.link, guardian]) {
      expect(await shown(link)).toMatch(/Reviewed.*Well done.*Score <strong class="score">0<.*6\/8/s);
      expect(await shown(link)).not.toContain('<form');
    }
    expect(await handIn(mia.link, 'Too late')).toMatchObject({
      status: 409,
      text: expect.stringContaining('>Too late<'),
    });
  });

  it.each(['checklist', 'file-upload'])('takes a bare answer for a %s', async (type) => {
    const mia = await sendToStudent(chalkpost, teacher, { type });
    expect((await postForm(mia.link, { offered: '', answer: '' })).status).toBe(400);
    expect((await handIn(mia.link, 'On paper')).text).toContain('Handed in on time');
  });

  it('keeps ticks under a bare answer, and drops those that the page unticks', async () => {
    const mia = await sendToStudent(chalkpost, teacher, { type: 'checklist', checklist: ['Read', 'Write'] });
    const ticks = async () => (await shown(mia.link)).match(/Ticked|Not ticked/g);
    await postForm(mia.link, { offered: '', 'tick-1': 'on', 'tick-7': 'on' });
    await handIn(mia.link, 'A note');
    expect(await ticks()).toEqual(['Not ticked', 'Ticked']);
    await postForm(mia.link, { offered: '', answer: 'A note' });
    expect(await ticks()).toEqual(['Not ticked', 'Not ticked']);
  });

  it('has no form when there is nothing to hand in', async () => {
    const mia = await sendToStudent(chalkpost, teacher, { type: 'none' });
    expect(await shown(mia.link)).toMatch(/^(?!.*<form).*Nothing to hand in/s);
    expect((await handIn(mia.link, 'Anyway')).status).toBe(409);
  });

  it('keeps markup and line breaks as text wherever they were typed', async () => {
    const odd = (where) => `${where}"><marquee onstart=alert(1)>\r\nBEGIN:VEVENT\rx`;
    const own = await chalkpost.signUp({ name: 'Teacher"><marquee>' });
    const sheet = await upload(own, odd('Sheet'), 'x');
    const quick = {
      title: odd('Title'),
      instructions: `${odd('Task')}\n\n**Bold** [here](https://school.example) [there](javascript:alert(1))`,
      type: 'checklist',
      checklist: [odd('Item')],
      attachmentIds: [sheet.id],
    };
    const mia = await sendToStudent(chalkpost, own, quick, odd('Name'));
    const pages = [
      (await postForm(mia.link, { answer: odd('Answer'), files: new File(['x'], odd('Work')) })).text,
    ];
    pages.push((await postForm(mia.link, { files: new File([], odd('Empty')) })).text);
    await mia.act('review', { feedback: odd('Feedback') });
    for (const link of [mia.link, mia.copy.link, unsubscribeLink(mia.mail)])
      pages.push((await openPage(link)).text);

    const all = pages.join('');
    expect(all).not.toMatch(/<marquee|href="javascript/);
    for (const where of [
      'Teacher',
      'Name',
      'Title',
      'Task',
      'Item',
      'Sheet',
      'Answer',
      'Work',
      'Empty',
      'Feedback',
    ])
      expect(all).toContain(`${where}&quot;&gt;&lt;marquee`);
    expect(all).toMatch(/<strong>Bold<\/strong> <a href="https:\/\/school.example"[^>]* rel="noreferrer"/);
    const { text, events } = await eventAt(mia.link);
    expect([events.length, /\r(?!\n)/.test(text)]).toEqual([1, false]);
  });

  it('weighs under 20 kB with a checklist, attachments and a hand-in', async () => {
    const uploads = await Promise.all(
      [1, 2, 3].map((page) => upload(teacher, `Worksheet ${page}.png`, samplePicture)),
    );
    const mia = await sendToStudent(chalkpost, teacher, {
      instructions: 'Read the chapter again. '.repeat(60),
      type: 'checklist',
      checklist: Array.from({ length: 8 }, (_, index) => `Do exercise ${index} on page 12`),
      attachmentIds: uploads.map(({ id }) => id),
    });
    const files = [1, 2].map((page) => new File([samplePicture], `Page ${page}.png`));
    const { text } = await postForm(mia.link, { answer: 'It went well. '.repeat(30), files });
    expect(text).toContain('Handed in');
    expect(Buffer.byteLength(text)).toBeLessThan(20_000);
  });

  it('gives a calendar with no link, whose event an extension moves', async () => {
    const mia = await sendToStudent(chalkpost, teacher, { title: 'Maps; rivers, 字' });
    const {
      text,
      events: [first],
    } = await eventAt(mia.link);
    expect([first.summary, first.startDate.toString()]).toEqual([
      'Due: Maps; rivers, 字',
      '2099-01-01T15:59:59Z',
    ]);
    expect(text.replaceAll('\r\n\t', '')).not.toMatch(/http|\/s\//);
    await mia.act('extend', { days: 2 });
    const [moved] = (await eventAt(mia.copy.link)).events;
    expect([moved.uid, moved.startDate.toString()]).toEqual([first.uid, '2099-01-03T15:59:59Z']);
    expect(moved.sequence).toBeGreaterThan(first.sequence);
    await mia.act('cancel');
    expect((await eventAt(mia.link)).text).toContain('STATUS:CANCELLED');
  });

  it('ends a link’s files and calendar with the link', async () => {
    const sheet = await upload(teacher, 'sheet.txt', 'Sheet');
    const mia = await sendToStudent(chalkpost, teacher, { attachmentIds: [sheet.id] });
    await teacher.ok('PATCH', `/people/${mia.id}`, { email: 'corrected@home.example' });
    for (const path of ['', '/calendar.ics', `/files/${sheet.id}`])
      expect(await openPage(mia.link + path)).toMatchObject({
        status: 404,
        text: expect.stringContaining('This link does not work'),
      });
  });

  it('says that work is overdue, and that it was handed in late', async () => {
    const mia = await sendToStudent(chalkpost, teacher);
    chalkpost.clock.set('2099-01-02T00:00Z');
    expect(await shown(mia.link)).toContain('Overdue. It was due');
    expect((await handIn(mia.link, 'Sorry')).text).toContain('Handed in late');
  });
});
