import { questionsIn, read } from '../importing.test-kit';

const prompts = (text) => read(text).questions.map(({ prompt }) => prompt);

it('reads a title, instructions, options, keys and points', () => {
  const { questions, ...rest } = read(`Year 7 quiz
Use no calculator.

1. Which is the capital
   of France? [2 marks]
   a) Lyon
  *b) Paris
2. What is 7 ÷ 2? (1 point)
Answer: 3,5 ± 0.1
3. Name a noble gas.
Answer: neon | argon
4. Whales are fish.
Answer: false
5. Explain why ice floats. [3]
______________________
`);
  expect(rest).toEqual({ title: 'Year 7 quiz', instructions: 'Use no calculator.', skipped: [], notes: [] });
  expect(questions).toEqual([
    {
      id: 'q1',
      kind: 'choice',
      prompt: 'Which is the capital\nof France?',
      points: 2,
      options: ['Lyon', 'Paris'],
      accepted: ['Paris'],
    },
    { id: 'q2', kind: 'number', prompt: 'What is 7 ÷ 2?', points: 1, accepted: ['3,5'], tolerance: 0.1 },
    { id: 'q3', kind: 'short', prompt: 'Name a noble gas.', points: 1, accepted: ['neon', 'argon'] },
    {
      id: 'q4',
      kind: 'choice',
      prompt: 'Whales are fish.',
      points: 1,
      options: ['True', 'False'],
      accepted: ['False'],
    },
    { id: 'q5', kind: 'long', prompt: 'Explain why ice floats.', points: 3 },
  ]);
});

it.each([
  '#. ',
  '#) ',
  '(#) ',
  '#.\t',
  '#\t',
  '#.',
  'Q# ',
  'Q#. ',
  'Question #: ',
  'Question #\n',
  '# ',
  '#.\u00a0',
])('takes the numbering %j', (label) => {
  expect(prompts(`${label.replace('#', 1)}Why?\n${label.replace('#', 2)}How?`)).toEqual(['Why?', 'How?']);
});

it.each([
  'a) Lyon\nb) Paris *',
  'a) Lyon\nb) *Paris',
  '(a) Lyon\n(b) Paris (correct)',
  'A. Lyon\nB. Paris\nANSWER: B',
  'a)\tLyon\n\nb)\tParis\n\nCorrect answer: b) Paris',
  'a) Lyon   b) Paris\nAnswer: paris',
  'a) Lyon\nb) Paris\nAnswer:\nb',
  'a) Lyon\nb) Paris\n\nAnswers\n1. b',
])('finds the right option in %j', (options) => {
  expect(questionsIn(`1. Capital?\n${options}`)).toEqual([
    { kind: 'choice', prompt: 'Capital?', points: 1, options: ['Lyon', 'Paris'], accepted: ['Paris'] },
  ]);
});

it('asks for several options where several are right', () => {
  for (const options of ['*a) 2\n*b) 3\nc) 4', 'a) 2\nb) 3\nc) 4\nAnswer: a and b', '[x] 2\n[x] 3\n[ ] 4'])
    expect(questionsIn(`1. Primes?\n${options}`)).toMatchObject([{ kind: 'multiple', accepted: ['2', '3'] }]);
});

it('says what it made of lettered lines with no right answer', () => {
  const { questions, notes } = read(`1. Look at the triangle.
a) Find its area. [2 marks]
b) Find its height. [1 mark]
2. Which do you prefer?
a) Tea
b) Milk`);
  expect(questions).toMatchObject([
    { kind: 'long', points: 3, prompt: expect.stringContaining('b) Find its height. [1 mark]') },
    { kind: 'choice', options: ['Tea', 'Milk'], accepted: [] },
  ]);
  expect(notes).toEqual([
    expect.stringMatching(/^Question 1: .* parts of one question/),
    expect.stringMatching(/^Question 2: .* taken as options/),
    'Question 2: No right answer is given.',
  ]);
});

it('keeps every part of a question whose parts have their own answers', () => {
  expect(read('1. Solve.\na) x + 1 = 6\nAnswer: 5\nb) y - 1 = 5\nAnswer: 6')).toMatchObject({
    questions: [{ kind: 'long', prompt: 'Solve.\na) x + 1 = 6\nb) y - 1 = 5' }],
    notes: [expect.stringContaining('parts of one question'), expect.stringContaining('model answer')],
  });
});

it('starts no question at an inner list, a decimal or a wrapped line', () => {
  expect(
    prompts(
      '1. Order these:\n1. Boil\n2. Pour\n3. Stir\n2. Round\n3.5 up. Tom is\n12. How old is Jo?\n3. Last',
    ),
  ).toEqual(['Order these:\n1. Boil\n2. Pour\n3. Stir', 'Round\n3.5 up. Tom is\n12. How old is Jo?', 'Last']);
  expect(prompts('1. Sort:\n    1. x\n    2. y\n2. Next')).toHaveLength(2);
});

it('follows numbers that jump, repeat or start again', () => {
  for (const numbers of [
    [3, 7, 12],
    [1, 1, 1],
    [1, 2, 2, 3],
    [1, 2, 1, 2, 3],
  ])
    expect(prompts(numbers.map((number) => `${number}. Why?`).join('\n'))).toHaveLength(numbers.length);
  expect(prompts('1. Why?\n\nSection B\n1. How?')).toEqual(['Why?', 'Section B\n\nHow?']);
});

it('never leaves an answer where students would see it', () => {
  const imported = read(`1. 6 × 7 = ? Answer: 42
Explanation: six sevens are 42
2. Why is the sky blue?
Answer: The air scatters blue light more than it scatters the other colours.
3. 5 + 6?
4. 5 + 8?
Answer: ________

Answer key
3. 11   4. 13`);
  expect(imported.questions.map(({ prompt, accepted }) => [prompt, accepted])).toEqual([
    ['6 × 7 = ?', ['42']],
    ['Why is the sky blue?', undefined],
    ['5 + 6?', ['11']],
    ['5 + 8?', ['13']],
  ]);
  expect(imported).toMatchObject({
    instructions: '',
    notes: [expect.stringMatching(/left out/), expect.stringMatching(/model answer/)],
  });
});

it('skips a question whose answer is in doubt, under its own number', () => {
  const { skipped } = read(
    '4. A?\na) x\nb) y\nAnswer: e\n5. B?\n*a) x\nb) y\nAnswer: b\n6. C?\nAnswer: 1,500',
  );
  expect(skipped).toEqual([
    { number: 4, reason: 'Its answer "e" is not one of its options.' },
    { number: 5, reason: expect.stringContaining('do not name the same options') },
    { number: 6, reason: expect.stringContaining('Write 1500 or 1.5') },
  ]);
});

it('does not take sets and formulas for GIFT', () => {
  expect(prompts('1. Is A = {1, 2} or {}\n2. Find $A^{T}$ and \\mathbf{F}.')).toHaveLength(2);
});
