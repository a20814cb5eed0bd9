import { describeEmbedded } from '../support/installation';

describeEmbedded('a preview of questions', (chalkpost) => {
  it('is what saving gives, and takes a question that is half written', async () => {
    const ada = await chalkpost.signUp();
    const question = { prompt: 'Is **this** $x^2$ <b>?', options: ['$\\frac12$', '<i>'] };
    const id = await ada.create('/assignments', {
      title: 'Squares',
      instructions: 'Answer.',
      type: 'worksheet',
      questions: [{ ...question, kind: 'choice' }],
    });
    const [{ promptHtml, optionsHtml }] = (await ada.get(`/assignments/${id}`)).questions;
    expect(promptHtml).toContain('<math');
    expect(await ada.ok('POST', '/questions/preview', { questions: [question, { prompt: '' }] })).toEqual({
      items: [
        { promptHtml, optionsHtml },
        { promptHtml: '', optionsHtml: [] },
      ],
    });
  });

  it('renders no more text than a worksheet can hold', async () => {
    const ada = await chalkpost.signUp();
    const questions = Array(21).fill({ prompt: 'x'.repeat(5_000) });
    expect(await ada.call('POST', '/questions/preview', { questions })).toMatchObject({
      status: 413,
      body: { detail: 'The questions can have at most 100,000 characters in all' },
    });
  });
});
