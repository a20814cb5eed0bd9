import { toHtml, toText } from '@chalkpost/mail';
import { samplePicture } from '@chalkpost/testing';
import { photo, quoting } from '../support/replier';
import { describeSchool } from '../support/replying-school';
import { upload } from '../support/students-side';

const instructions = String.raw`Pens cost $5, or $7. Simplify $\frac{a+b}{c-d}$ and $x^{n+1} a_k$ for me.

$$
\begin{aligned} y &= \sqrt{x+1} \\ z &= x^2 \end{aligned}
$$

Use ![the graph](<Graph (1).png>) as your guide.`;

describeSchool('Formulas and pictures in a text', { onServer: false }, (school) => {
  let teacher, graph, mia;
  const texts = async () => (await mia.replies()).map(({ text }) => text);
  /** What a mail client sends as the text part, when it quotes the HTML. */
  const redrawn = (mail, ...changes) => {
    const html = changes.reduce((markup, [from, to]) => markup.replace(from, to), mail.html);
    return quoting.outlook({ ...mail, html }, 'Done');
  };

  beforeEach(async () => {
    teacher = await school.signUp();
    graph = await upload(teacher, 'Graph (1).png', samplePicture);
    const other = await upload(teacher, photo.filename, photo.content);
    mia = await school.pupilOf(teacher, {
      quick: { title: 'Algebra', instructions, attachmentIds: [graph.id, other.id] },
    });
  });

  it('shows them to the teacher, on the student’s page, and readably in mail', async () => {
    const [{ id }] = await teacher.list('/instances');
    const { instructionsHtml } = await teacher.get(`/instances/${id}`);
    expect(instructionsHtml).toContain('Pens cost $5, or $7. Simplify <math>');
    expect(instructionsHtml).toContain(`<img src="/api/v1/files/${graph.id}"`);
    const draft = { instructions, attachmentIds: [graph.id] };
    expect(await teacher.ok('POST', '/instructions/preview', draft)).toEqual({ instructionsHtml });
    expect((await (await school.signUp()).call('POST', '/instructions/preview', draft)).status).toBe(404);

    const page = await (await fetch(mia.mail.link)).text();
    expect(page).toContain(`<img src="${new URL(mia.mail.link).pathname}/files/${graph.id}"`);
    expect(page).toMatch(/Chalkpost Math.*<mfrac>/s);

    const { text, html, source } = mia.mail;
    expect(text).toContain('Simplify (a+b)/(c−d) and x^(n+1)a_k for me.\n\ny = √(x+1)\nz = x²');
    expect(text).toContain('Use [Picture: the graph (Graph (1).png)] as your guide.');
    expect(html).toContain('x<sup>n+1</sup>a<sub>k</sub>');
    expect(html).toContain(`<img src="cid:${graph.id}@chalkpost" alt="the graph"`);
    expect(
      source
        .match(/^Content-Disposition: \w+/gm)
        .map((line) => line.split(' ')[1])
        .sort(),
    ).toEqual(['attachment', 'inline']);
  });

  it('shows formulas in feedback', async () => {
    await school.reply(mia.mail, 'Done', { attachments: [{ filename: 'sums.txt', content: '1/3' }] });
    await mia.act('review', { feedback: 'It is $\\frac12$,\nnot $5.' });
    await school.settle();
    const { instanceId, feedbackHtml } = await mia.work();
    expect(feedbackHtml).toContain('</mfrac></math>,<br/>not $5.');
    expect(await teacher.list(`/instances/${instanceId}/recipients/${mia.id}/attempts`)).toMatchObject([
      { feedbackHtml },
    ]);
    const mail = school.mail.to(mia.email).at(-1);
    expect(mail.text).toContain('It is 1/2,\nnot $5.');
    expect(mail.html).toContain('1/2</span>,<br/>not $5.');
    expect(await (await fetch(mail.link)).text()).toContain('</mfrac></math>,<br/>not $5.');
    for (const style of Object.keys(quoting)) await school.reply(mail, 'Done', { style });
    expect(await texts()).toEqual(Array(4).fill('Done'));
  });

  it('refuses a formula that is too costly, and names it', async () => {
    const costly = { title: 'Loops', instructions: String.raw`$\def\a{\a\a}\a$` };
    const { status, text } = await teacher.call('POST', '/assignments', costly);
    expect([status, text]).toEqual([
      400,
      expect.stringContaining('Instructions have a formula that expands too far'),
    ]);
  });

  it('finds its quote, however a mail client writes scripts and pictures', async () => {
    const picture = /<img[^>]*>/;
    for (const style of Object.keys(quoting)) await school.reply(mia.mail, 'Done', { style });
    for (const changes of [
      [
        [/<\/?su[pb]>/g, ''],
        [picture, '[image: the graph]'],
      ],
      [
        [/<\/?su[pb]>/g, ''],
        [picture, '[the graph]'],
      ],
      [
        [/<sup>/g, '^'],
        [/<sub>/g, '_'],
        [/<\/su[pb]>/g, ' '],
        [picture, 'the graph'],
      ],
    ])
      await school.reply(mia.mail, '', redrawn(mia.mail, ...changes));
    expect(await texts()).toEqual(Array(6).fill('Done'));
  });

  it('finds the quote of a mail that went out with raw TeX', async () => {
    const letter = {
      asTyped: true,
      card: { title: '', subtitle: '', body: instructions, checklist: [] },
      greeting: '',
      lead: '',
      closing: '',
    };
    const body = /<div class="md">.*<\/p>\n<\/div>/s;
    const former = {
      ...mia.mail,
      text: mia.mail.text.replace(/Pens cost.*guide\./s, () => toText(letter).trim()),
      html: mia.mail.html.replace(body, () => toHtml(letter).match(body)[0]),
    };
    for (const part of [former.text, former.html]) expect(part).toContain('$\\frac{a+b}{c-d}$');
    for (const style of Object.keys(quoting)) await school.reply(former, 'Done', { style });
    expect(await texts()).toEqual(Array(3).fill('Done'));
  });

  it('takes a quoted picture for no work, and keeps one that has changed', async () => {
    const quoted = (content) => ({
      style: 'iphone',
      attachments: [{ filename: 'image001.png', cid: `${graph.id}@chalkpost`, content }],
    });
    await school.reply(mia.mail, '', quoted(samplePicture));
    await school.reply(mia.mail, '', quoted(Buffer.concat([samplePicture, Buffer.alloc(200_000)])));
    expect(await mia.work()).toBeUndefined();
    expect((await mia.replies()).flatMap(({ files }) => files.map(({ name }) => name))).toEqual([
      'image001.png',
    ]);
  });
});
