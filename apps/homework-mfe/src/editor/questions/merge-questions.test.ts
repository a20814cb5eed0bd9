import { mergeQuestions } from './merge-questions';
import { questionDraft, questionRequest } from './question-draft';

const planet = {
  id: 'a',
  kind: 'choice',
  prompt: 'Largest?',
  options: ['Mars', 'Jupitr', 'Sun'],
  accepted: ['Sun'],
};
const why = { id: 'b', kind: 'long', prompt: 'Why?' };

function merge(...sides) {
  const [base, theirs, mine] = sides.map((questions) => questions.map(questionDraft));
  const { items, overruled } = mergeQuestions({ base, theirs, mine });
  return { items: items.map(questionRequest), overruled: overruled.map(({ id }) => id) };
}

it('keeps their tick on an option that I reworded', () => {
  const reworded = { ...planet, options: ['Mars', 'Jupiter', 'Sun'] };
  expect(merge([planet], [{ ...planet, accepted: ['Jupitr'] }], [reworded]).items).toMatchObject([
    { options: reworded.options, accepted: ['Jupiter'] },
  ]);
});

it('reports an option that they accepted and I removed', () => {
  const theirs = { ...planet, accepted: ['Jupitr', 'Sun'] };
  expect(merge([planet], [theirs], [{ ...planet, options: ['Mars', 'Sun'] }]).overruled).toEqual(['a']);
});

it('keeps what each side added or removed', () => {
  const added = { ...why, id: 'c' };
  expect(merge([planet, why], [planet, added], [why])).toMatchObject({ items: [{ id: 'c' }], overruled: [] });
});

it('takes my text where both changed it, and reports theirs', () => {
  expect(merge([why], [{ ...why, prompt: 'How?', points: 3 }], [{ ...why, prompt: 'When?' }])).toMatchObject({
    items: [{ prompt: 'When?', points: 3 }],
    overruled: ['b'],
  });
});
