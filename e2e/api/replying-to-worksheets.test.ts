import { Settings } from '@chalkpost/config';
import { textOfHtml } from '@chalkpost/incoming-mail';
import { openPage } from '@chalkpost/testing';
import { annotating } from '../support/annotating';
import { photo, quoting } from '../support/replier';
import { describeSchool } from '../support/replying-school';
import { worksheet } from '../support/sample-worksheet';
import { postForm } from '../support/students-side';

describeSchool('Answering a worksheet by reply', { onServer: false }, (school) => {
  let teacher;
  const withPhoto = { attachments: [photo] };
  beforeAll(async () => (teacher = await school.signUp()));

  function assign(studentLinks, quick = worksheet) {
    school.part(Settings).studentLinks = studentLinks;
    return school.pupilOf(teacher, { quick });
  }

  it.each(Object.keys(quoting))('removes the questions that %s quotes', async (style) => {
    const mia = await assign(false);
    expect(mia.mail.text).toContain('Write each answer under its question');
    await school.reply(mia.mail, '1. 3.5', { style });
    expect(await mia.work()).toMatchObject({ answer: '1. 3.5' });
    expect(await mia.state()).toMatchObject({ score: null, status: 'submitted' });
  });

  it.each(['text', 'html'])(
    'keeps the questions of the %s part that were answered in place',
    async (part) => {
      const mia = await assign(false);
      const sent = part === 'text' ? mia.mail.text : textOfHtml(mia.mail.html).text;
      const text = quoting
        .gmail({ ...mia.mail, text: sent }, '')
        .text.replace('÷ 2?\n', '÷ 2?\n\n3 1/2\n\n')
        .replace('( ) Lima', '(x) Lima')
        .replace('> [ ] 4\n', '')
        .replace('> [ ] 3²\n', '');
      await school.reply(mia.mail, '', { text });
      expect((await mia.work()).answer.split('\n').filter(Boolean)).toEqual([
        ...['> Question 1 (2 points, a number)', '> What is 7 ÷ 2?', '3 1/2'],
        ...[
          '> Question 2 (1 point, choose one)',
          '> Which is the capital of Peru?',
          '(x) Lima',
          '> ( ) Cusco',
          '> ( ) Quito',
        ],
        ...['> Question 3 (1 point, choose all that apply)', '> Which are prime?', '> [ ] 2', '> [ ] 7'],
      ]);
    },
  );

  it('removes the quote of a hundred questions that all have the same options', async () => {
    const questions = Array.from({ length: 100 }, (_, place) => ({
      kind: 'choice',
      prompt: `Is ${place} prime?`,
      options: ['True', 'False'],
    }));
    const mia = await assign(false, { ...worksheet, questions });
    const { text } = quoting.gmail(mia.mail, '');
    await school.reply(mia.mail, '', {
      text: text.replace('Is 41 prime?\n> ( ) True\n> ( ) False', 'Is 41 prime?\n> ( ) True'),
    });
    expect((await mia.work()).answer).toBe('> Question 42 (1 point, choose one)\n> Is 41 prime?\n> ( ) True');
  });

  it('adds a reply to the answers from the page, also when the teacher counts it', async () => {
    const mia = await assign(true);
    await postForm(mia.mail.link, { 'q-sum': '3.5' });
    await school.reply(mia.mail, 'My working', withPhoto);
    expect(await mia.work()).toMatchObject({ answer: 'My working', files: [{ name: 'page.png' }] });
    expect((await mia.state()).marks).toMatchObject({ sum: { points: 2 }, working: null });

    await school.reply(mia.mail, 'The city is Lima');
    await mia.act('accept-reply', { replyId: (await mia.replies())[0].id });
    expect(await mia.work()).toMatchObject({ answer: 'The city is Lima' });
    expect((await mia.state()).marks).toMatchObject({ sum: { points: 2 } });
  });

  it('shows the marks of a reply, and finds the quote of feedback and of a changed mark', async () => {
    const mia = await assign(true);
    await school.reply(mia.mail, 'All on paper', withPhoto);
    await annotating(teacher, (await mia.state()).instanceId, mia.id).attach('model.txt', 'Model answer');
    await mia.act('marks', { questionId: 'why', points: 2, comment: 'Nearly $x^2$' });
    await mia.act('review', { score: 7, feedback: 'Good' });
    expect((await openPage(mia.mail.link)).text).toMatch(
      /7 \/ 10.*All on paper.*Marks by question.*2 \/ 3.*Nearly <math/s,
    );
    const expectOnlyOwnText = async (nth) => {
      for (const style of Object.keys(quoting)) {
        await school.reply(await school.mail.waitFor(mia.email, nth), 'Thanks', { style });
        expect((await mia.replies())[0].text).toBe('Thanks');
      }
    };
    await expectOnlyOwnText(2);
    await mia.act('marks', { points: 8 });
    await school.travelTo(school.clock.now() + 6 * 60_000);
    await expectOnlyOwnText(3);
  });

  it('finds the quote of a score that was mailed without a maximum', async () => {
    const mia = await assign(true, { title: 'Essay', instructions: 'Write.' });
    await mia.act('review', { score: 7, feedback: 'Good' });
    const feedback = await school.mail.waitFor(mia.email, 2);
    expect(feedback.text).toContain('Score: 7\n');
    await teacher.ok('POST', `/instances/${(await mia.state()).instanceId}/marking`, { maxScore: 10 });
    for (const style of Object.keys(quoting)) {
      await school.reply(feedback, 'Thanks', { style });
      expect((await mia.replies())[0].text).toBe('Thanks');
    }
  });
});
