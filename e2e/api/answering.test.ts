import { openPage, samplePicture } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { questions, worksheet } from '../support/sample-worksheet';
import { postForm, sendToStudent } from '../support/students-side';

const photo = (name = 'page.png') => new File([samplePicture], name);
const wordsOf = (html) =>
  /<main>(.*)<\/main>/s
    .exec(html)[1]
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');
const hiddenFields = (html) =>
  Object.fromEntries(
    [...html.matchAll(/<input type="hidden" name="([^"]+)" value="([^"]*)"/g)].map((found) => found.slice(1)),
  );
const postEncoded = async (link, pairs) =>
  (await fetch(link, { method: 'POST', body: new URLSearchParams(pairs) })).status;

describeEmbedded('answering a worksheet', (chalkpost) => {
  let teacher;
  beforeAll(async () => (teacher = await chalkpost.signUp()));

  async function assign(changes = {}) {
    const mia = await sendToStudent(chalkpost, teacher, { ...worksheet, ...changes });
    const path = `/instances/${mia.instanceId}`;
    return {
      ...mia,
      path,
      work: async () => (await teacher.list(`${path}/recipients/${mia.id}/attempts`)).at(-1),
      form: async () => hiddenFields((await openPage(mia.link)).text),
    };
  }

  it('takes an answer of each kind, as a draft and then for good, and says what is unanswered', async () => {
    const mia = await assign();
    expect(await postForm(mia.link, { ...(await mia.form()), 'q-sum': ' ' })).toMatchObject({
      status: 400,
      text: expect.stringContaining('Answer at least one question'),
    });
    const draft = { 'q-sum': '3 1/2', 'q-primes': ['7', '2'], 'q-why': 'One\r\nTwo', 'q-working': photo() };
    const { text } = await postForm(mia.link, { ...draft, files: photo('extra.png'), intent: 'draft' });
    expect(text).toMatch(
      /Draft saved.*value="3 1\/2".*checked="" value="2".*>One\nTwo<.*page\.png.*A note.*extra\.png/s,
    );
    expect((await openPage(mia.copy.link)).text).not.toMatch(/3 1\/2|<form/);

    const receipt = await postForm(mia.link, { 'q-city': 'Lima', 'q-working': photo() });
    expect(wordsOf(receipt.text)).toMatch(
      /Handed in on time.*Not answered on this page: questions 4 and 6\./,
    );
    const { answers, files } = await mia.work();
    expect(files.map(({ name }) => name)).toEqual(['page.png', 'extra.png']);
    expect(answers).toEqual({
      sum: ['3 1/2'],
      city: ['Lima'],
      primes: ['2', '7'],
      why: ['One\nTwo'],
      working: [files[0].id],
    });

    await postForm(mia.link, { ...(await mia.form()), 'q-sum': '4' });
    expect(await mia.work()).toMatchObject({ files: [] });
    expect((await mia.work()).answers).toEqual({ sum: ['4'] });
  });

  it('takes every option of the largest worksheet, in either encoding', async () => {
    const options = Array.from({ length: 50 }, (_, place) => `o${place}`);
    const all = Array.from({ length: 100 }, (_, place) => ({
      id: `m${place}`,
      kind: 'multiple',
      prompt: 'Which?',
      options,
    }));
    const mia = await assign({ questions: all });
    const ticks = (ticked) => all.flatMap(({ id }) => ticked.map((option) => [`q-${id}`, option]));
    expect(await postEncoded(mia.link, ticks(options.slice(1)))).toBe(200);
    expect((await mia.work()).answers.m99).toHaveLength(49);
    await postForm(mia.link, Object.fromEntries(all.map(({ id }) => [`q-${id}`, options])));
    expect(Object.values((await mia.work()).answers).flat()).toHaveLength(5_000);
  });

  it('finds an option however its white space arrives, and keeps markup as text', async () => {
    const options = ['two  spaces', 'two spaces', 'line\nbreak', '"><marquee>'];
    const mia = await assign({
      questions: [
        { id: 'odd', kind: 'multiple', prompt: '<marquee>', options },
        { id: 'any', kind: 'short', prompt: 'Any?' },
      ],
    });
    const sent = ['two  spaces', 'line\r\nbreak', ' "><marquee> '].map((value) => ['q-odd', value]);
    expect(await postEncoded(mia.link, sent)).toBe(200);
    const [{ options: stored }] = (await teacher.get(mia.path)).questions;
    expect((await mia.work()).answers).toEqual({ odd: [stored[0], stored[2], stored[3]] });
    expect((await postForm(mia.link, { 'q-any': '"><marquee>' })).text).not.toContain('<marquee');
  });

  it('gives back all that was typed when it refuses', async () => {
    const mia = await assign();
    const typed = { ...(await mia.form()), 'q-primes': ['2', '4'], 'q-why': 'My essay' };
    const refused = await postForm(mia.link, { ...typed, 'q-sum': '9'.repeat(501) });
    expect(refused.text).toMatch(
      /question 1 can have at most 500.*9{501}.*checked="" value="4".*>My essay</s,
    );
    await mia.act('mark-done');
    expect((await postForm(mia.link, typed)).text).toContain(
      'Question 3: 2, 4\n\nQuestion 5: My essay</textarea>',
    );
    expect((await postForm(`${mia.link}x`, typed)).text).toContain('2, 4\n\nMy essay</textarea>');
  });

  it('joins the answers of two open pages, and asks where they differ', async () => {
    const mia = await assign();
    const opened = await mia.form();
    await postForm(mia.link, {
      ...opened,
      'q-sum': '3.5',
      'q-city': 'Lima',
      'q-why': 'First',
      intent: 'draft',
    });
    const mine = { ...opened, 'q-sum': '4', 'q-word': 'numerator', 'q-why': 'Second' };
    const asked = await postForm(mia.link, mine);
    expect([asked.status, wordsOf(asked.text)]).toEqual([
      409,
      expect.stringMatching(/newer work.*Question 1: 3\.5 Question 5: First/),
    ]);
    await postForm(mia.link, { ...mine, ...hiddenFields(asked.text), keep: 'both' });
    expect(await mia.work()).toMatchObject({
      answer: 'Question 1, my other answer: 3.5',
      answers: { sum: ['4'], city: ['Lima'], word: ['numerator'], why: ['First\n\nSecond'] },
    });
  });

  it('loses nothing from a page that was open during a correction, and mails what changed', async () => {
    const mia = await assign();
    const opened = await mia.form();
    const [sum, city, primes, word, , ...rest] = questions;
    const corrected = [
      sum,
      { ...city, options: ['Lima', 'Cuzco'] },
      primes,
      { ...word, kind: 'upload', accepted: [] },
      ...rest,
    ];
    corrected.push({ id: 'new', kind: 'short', prompt: 'One more?' });
    await teacher.ok('POST', `${mia.path}/correct`, { questions: corrected, notify: true });
    const { text } = await chalkpost.mail.waitFor(mia.email, 2);
    expect(text).toMatch(/What changed: the questions\.[^]*taken out:\n- Question 5 \(Explain why/);
    expect(text).toMatch(
      /New questions:\n- Question 7 \(One more\?\)[^]*capital of Peru\?\): the options[^]*6 is now 5, 7 is now 6/,
    );

    const receipt = await postForm(mia.link, {
      ...opened,
      'q-city': 'Cusco',
      'q-word': 'top',
      'q-why': 'My essay',
    });
    expect(await mia.work()).toMatchObject({
      answer: 'Question 4: top',
      answers: { city: ['Cusco'], why: ['My essay'] },
    });
    expect(wordsOf(receipt.text)).toMatch(
      /A question that was taken out Explain why.*My essay.*Cusco \(not an option now\)/,
    );
  });

  it('leaves to the teacher a question that was added while the page was open', async () => {
    const mia = await assign();
    const opened = await mia.form();
    const added = { id: 'new', kind: 'number', prompt: '1 + 1?', accepted: ['2'] };
    await teacher.ok('POST', `${mia.path}/correct`, { questions: [...questions, added] });
    const marks = async () => (await teacher.list(`${mia.path}/recipients`))[0].marks;

    await postForm(mia.link, { ...opened, 'q-sum': '1' });
    expect(await marks()).toMatchObject({ city: { points: 0 }, new: null });
    await postForm(mia.link, { ...(await mia.form()), 'q-sum': '2' });
    expect(await marks()).toMatchObject({ new: { points: 0 } });
  });

  it('weighs under 20 kB with fifteen questions, before and after it is handed in', async () => {
    const kinds = ['choice', 'number', 'short', 'multiple', 'number', 'choice', 'long'];
    const options = ['Twelve apples', 'Fifteen apples', 'Twenty apples', 'None of these'];
    const fifteen = [...kinds, ...kinds, 'upload'].map((kind, place) => ({
      kind,
      prompt: `A farmer shares ${place} baskets of apples among four friends. How many does each get?`,
      ...(/choice|multiple/.test(kind) && { options }),
    }));
    const mia = await assign({ instructions: 'Read the chapter again. '.repeat(10), questions: fifteen });
    const before = await openPage(mia.link);
    const answers = fifteen.slice(0, -1).map((_, place) => [`q-q${place + 1}`, options[0]]);
    const after = await postForm(mia.link, { ...Object.fromEntries(answers), 'q-q15': photo() });
    expect(after.text).toContain('Handed in');
    for (const { text } of [before, after]) expect(Buffer.byteLength(text)).toBeLessThan(20_000);

    const long = await assign({
      questions: Array.from({ length: 100 }, (_, place) => ({
        ...fifteen[place % 14],
        prompt: `${place}: ${fifteen[place % 14].prompt}`,
      })),
    });
    const { headers, text } = await openPage(long.link);
    expect(text).toContain('Question 100');
    expect(headers.get('content-encoding')).toBe('gzip');
    expect(Number(headers.get('content-length'))).toBeLessThan(20_000);
    expect(long.mail.text).toContain('Question 100 (');
  });

  it('lists the questions in the mail, as many as Gmail shows', async () => {
    const { mail } = await assign();
    expect(mail.text).toContain('Question 1 (2 points, a number)\nWhat is 7 ÷ 2?');
    expect(mail.text).toContain(
      'Question 3 (1 point, choose all that apply)\nWhich are prime?\n[ ] 2\n[ ] 4\n[ ] 7\n[ ] 3²',
    );
    expect(mail.html).toContain('( ) Lima<br>( ) Cusco');

    const long = await assign({ questions: Array(100).fill({ kind: 'long', prompt: '字'.repeat(900) }) });
    expect(long.mail.text).toContain('The link above leads to the rest of the questions.');
    expect(Buffer.byteLength(long.mail.html)).toBeLessThan(70_000);
  });

  it('sends the teacher to the desk', async () => {
    const own = await chalkpost.signUp();
    const mia = await sendToStudent(chalkpost, own, worksheet);
    await postForm(mia.link, { 'q-sum': '3.5' });
    await chalkpost.travelTo(chalkpost.clock.now() + 60 * 60_000);
    expect(chalkpost.mail.to(own.email).at(-1).text).toContain(`/inbox/${mia.instanceId}?person=${mia.id}`);
  });
});
