import { openPage } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { postForm, sendToStudent } from '../support/students-side';

const questions = [
  {
    id: 'sum',
    kind: 'number',
    prompt: 'How many?',
    points: 100,
    accepted: ['864213.579'],
    tolerance: 0.4321,
  },
  { id: 'word', kind: 'short', prompt: 'Which word?', points: 100, accepted: ['SECRET key', 'SECRET keys'] },
  { id: 'city', kind: 'choice', prompt: 'Which city?', options: ['Lima', 'Quito'], accepted: ['Lima'] },
  { id: 'why', kind: 'long', prompt: 'Why?', points: 100 },
];
const rubric = [
  { id: 'method', text: 'SECRET method', points: 37.25, questionId: 'why' },
  { id: 'unused', text: 'SECRET unused', points: 1 },
];
const KEYS = /864213\.579|0\.4321|SECRET key|Right answer/;
const MARKS =
  /SECRET|\b(37|38|61|62|99)\.(25|75)\b|Score|\d \/ \d|Reviewed|marked (this )?as done|It is done/;

const wordsOf = (html) =>
  /<main>(.*)<\/main>/s
    .exec(html)[1]
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');

describeEmbedded('keys and held marks', (chalkpost) => {
  it('reach no page, redirect, calendar or mail until they are released', async () => {
    await chalkpost.travelTo('2027-03-01T10:00Z');
    const teacher = await chalkpost.signUp();
    const mia = await sendToStudent(chalkpost, teacher, {
      type: 'worksheet',
      questions,
      rubric,
      holdMarks: true,
    });
    const path = `/instances/${mia.instanceId}`;
    const links = [mia.link, mia.copy.link];
    const mails = () => [mia.email, mia.guardianEmail].map((address) => chalkpost.mail.to(address));
    const responses = [];
    const post = async (fields) => {
      const response = await fetch(mia.link, {
        method: 'POST',
        body: new URLSearchParams(fields),
        redirect: 'manual',
      });
      responses.push(JSON.stringify([...response.headers]), await response.text());
    };
    const everything = async () => {
      await chalkpost.travelTo(chalkpost.clock.now() + 20 * 60_000);
      const addresses = [...links, ...links.map((link) => `${link}/calendar.ics`), `${mia.link}/all`];
      const pages = await Promise.all(addresses.map(async (address) => (await openPage(address)).text));
      const sent = mails().flatMap((all) => all.flatMap(({ subject, text, html }) => [subject, text, html]));
      return [...pages, ...responses, ...sent].join('\n');
    };
    const expectNothing = async (stage) => {
      const all = await everything();
      expect([stage, KEYS.exec(all)?.[0], MARKS.exec(all)?.[0]]).toEqual([stage, undefined, undefined]);
    };
    const correct = (changes) => teacher.ok('POST', `${path}/correct`, { ...changes, notify: true });

    await post({ 'q-sum': '1', intent: 'draft' });
    await expectNothing('draft');
    await post({ 'q-word': 'guess', 'q-city': 'Lima', 'q-why': 'Because' });
    await expectNothing('handed in');
    const unmarked = (await openPage(mia.link)).text;
    await mia.act('marks', { questionId: 'why', rubricItemIds: ['method'], comment: 'SECRET first comment' });
    expect((await openPage(mia.link)).text).toBe(unmarked);
    await expectNothing('marked');

    await mia.act('review', { feedback: 'Please try again', redo: true });
    await expectNothing('sent back');
    expect(mails()[0].at(-1).text).toContain('Please try again');
    await mia.act('resend');
    await correct({ instructions: 'Do page 13.' });
    await expectNothing('sent back, resent and corrected');

    await post({ 'q-why': 'Because of this' });
    await mia.act('marks', { questionId: 'why', points: 61.75, comment: 'SECRET second comment' });
    await mia.act('review', { feedback: 'SECRET feedback' });
    await post({ 'q-sum': '2' });
    await expectNothing('held');
    for (const link of links)
      expect(wordsOf((await openPage(link)).text)).toMatch(/Handed in on time.*teacher is marking it/);
    const before = mails()[0].length;
    await mia.act('resend');
    await expectNothing('held and resent');
    await correct({ questions: [...questions.slice(0, -1), { ...questions[3], prompt: 'Why so?' }] });
    await expectNothing('held and corrected');
    expect(mails()[0]).toHaveLength(before + 2);

    await teacher.ok('POST', `${path}/release`, {});
    expect(await everything()).not.toMatch(KEYS);
    for (const link of links) {
      const words = wordsOf((await openPage(link)).text);
      expect(words).toMatch(/Reviewed SECRET feedback Score 62\.75 \/ 301/);
      expect(words).toMatch(
        /Question 3 1 \/ 1 Which city\? Lima Question 4 61\.75 \/ 100 Why so\? Because of this SECRET second comment/,
      );
      expect(words).toMatch(
        /Attempt 1.*Question 4 37\.25 \/ 100.*\+37\.25 SECRET method SECRET first comment.*Score 38\.25 \/ 301/,
      );
      expect(words).not.toContain('SECRET unused');
    }
    for (const all of mails())
      expect(all.at(-1).text).toMatch(
        /Score: 62\.75 \/ 301[^]*Question 4 \(Why so\?\): 61\.75 \/ 100 · SECRET second comment/,
      );

    await teacher.ok('POST', `${path}/release`, { showKey: true });
    for (const link of links)
      expect(wordsOf((await openPage(link)).text)).toMatch(
        /Right answer: 864213\.579 \(± 0\.4321\).*Right answer: SECRET key \(also accepted: SECRET keys ?\)/,
      );

    await mia.act('marks', { questionId: 'why', points: 99.25 });
    await everything();
    for (const all of mails())
      expect(all.at(-1).text).toMatch(/has changed the marks[^]*Score: 100\.25 \/ 301/);
  });

  it('shows the score and the rubric of other homework', async () => {
    const teacher = await chalkpost.signUp();
    const items = [{ id: 'late', text: 'No units', points: -3 }];
    const mia = await sendToStudent(chalkpost, teacher, { maxScore: 10, rubric: items });
    await postForm(mia.link, { answer: '42' });
    await mia.act('marks', { rubricItemIds: ['late'] });
    await mia.act('review');
    expect(wordsOf((await openPage(mia.link)).text)).toMatch(/Score 7 \/ 10 −3 No units/);
    expect((await chalkpost.mail.waitFor(mia.email, 2)).text).toMatch(
      /Score: 7 \/ 10[^]*Rubric:\n- No units \(−3\)/,
    );
  });
});
