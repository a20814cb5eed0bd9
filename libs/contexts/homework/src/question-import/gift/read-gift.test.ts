import { questionsIn, read } from '../importing.test-kit';

it.each([
  [
    'Capital? {~Lyon =Paris}',
    { kind: 'choice', prompt: 'Capital?', options: ['Lyon', 'Paris'], accepted: ['Paris'] },
  ],
  ['Primes? {~%50%2 ~%50%3 ~%-100%4}', { kind: 'multiple', options: ['2', '3', '4'], accepted: ['2', '3'] }],
  [
    '::Whales:: Whales are fish. {F}',
    { kind: 'choice', prompt: 'Whales are fish.', options: ['True', 'False'], accepted: ['False'] },
  ],
  ['Ice floats.{TRUE#No#Yes}', { accepted: ['True'] }],
  ['Capital of Japan? {Tokyo}', { kind: 'short', accepted: ['Tokyo'] }],
  [
    'Half past nine: {=9:30 =09:30}',
    { kind: 'short', prompt: 'Half past nine:', accepted: ['9:30', '09:30'] },
  ],
  ['The cat {=sat ~sit} on the mat.', { prompt: 'The cat _____ on the mat.' }],
  ['If x = 2, what is x + 1? {#3}', { kind: 'number', prompt: 'If x = 2, what is x + 1?', accepted: ['3'] }],
  ['Pi? {#3.14:0.005}.', { prompt: 'Pi?', accepted: ['3.14'], tolerance: 0.005 }],
  ['Between? {#0.1..0.7}', { accepted: ['0.4'], tolerance: 0.3 }],
  ['Roots? {# = -2 = .5 }', { accepted: ['-2', '0.5'] }],
  ['Small? {#1.6E-19:1.0E-21}', { accepted: ['1.6e-19'], tolerance: 1e-21 }],
  ['Discuss. {}', { kind: 'long', prompt: 'Discuss.' }],
  ['Signs\\: \\{a\\} {=1 \\= 1 ~\\~ ~\\#}', { prompt: 'Signs: {a}', options: ['1 = 1', '~', '#'] }],
  ['[markdown]Is **this** \\\\(x\\\\)? {T}', { prompt: 'Is **this** $x$?' }],
  ['[plain]Is *this* <b>? {T}', { prompt: 'Is \\*this* <b>?' }],
  ['Is <b>this</b> bold? {T}', { prompt: 'Is **this** bold?' }],
  ['Spaced {\n\n=a\n\n~b\n\n}', { options: ['a', 'b'] }],
])('reads %j', (gift, question) => {
  expect(questionsIn(gift)).toMatchObject([{ points: 1, ...question }]);
});

it('reads what Moodle exports', () => {
  const imported =
    read(String.raw`// question: 0  name: Switch category to $course$/top/Default for Maths/Fractions
$CATEGORY: $course$/top/Default for Maths/Fractions


// question: 11  name: Intro
::Intro::[html]<p>Show your <em>working</em>.</p>


// question: 12  name: Half
// [tag:easy]
::Half::[html]<p dir\="ltr" style\="text-align\: left;">What is \\(\\frac\{1\}\{2\}\\) of 3?<br></p>{#
	=%100%1.5:0#<p>Yes\: 1.5</p>
	~#Halve it
	####<p>See page 4</p>
}


// question: 13  name: Larger
::Larger::[html]<p>Which is true?</p>{
	=<p>1 &lt; 2</p>#
	~<p>2 &lt; 1</p>#
}


// question: 14  name: Word
::Word::[html]<p>The top is the</p>{
	=%100%numerator#
	=%0%*#No
}
`);
  expect(imported).toEqual({
    title: 'Fractions',
    instructions: 'Show your *working*.',
    questions: [
      { id: 'q1', kind: 'number', prompt: 'What is $\\frac{1}{2}$ of 3?', points: 1, accepted: ['1.5'] },
      {
        id: 'q2',
        kind: 'choice',
        prompt: 'Which is true?',
        points: 1,
        options: ['1 < 2', '2 < 1'],
        accepted: ['1 < 2'],
      },
      { id: 'q3', kind: 'short', prompt: 'The top is the', points: 1, accepted: ['numerator'] },
    ],
    skipped: [],
    notes: ['Questions 1, 3: The prepared feedback is left out.'],
  });
});

it.each([
  ['Match. {=a -> 1 =b -> 2}', /^Matching/],
  ['Year? {#=1822:0 =%50%1822:2}', /part of the points/],
  ['Town? {=Bath ~%50%Wells ~York}', /part of the points/],
  ['Roots? {#=1:0 =2:0.5}', /different tolerances/],
  ['Gas? {=oxy*}', /wildcard/],
  ['Broken {=a ~b', /between \{ and \}/],
  ['Gap {1:SHORTANSWER:=a}', /^Cloze/],
  ['Two {=a} gaps {=b}', /more than one pair/],
  ['Number? {#many}', /cannot be read as GIFT/],
  ['Twice? {=a ~a}', /"a" twice/],
  ['[html]<img src\\="@@PLUGINFILE@@/map.png">Where? {=Rome}', /picture/],
])('lists %j with its reason, and keeps the questions around it', (gift, reason) => {
  const { questions, skipped } = read(`First {T}\n\n${gift}\n\nLast {F}`);
  expect(questions.map(({ prompt }) => prompt)).toEqual(['First', 'Last']);
  expect(skipped).toEqual([{ number: 2, reason: expect.stringMatching(reason) }]);
});

it('puts a description before the question that follows it', () => {
  const { questions, notes } = read('First {T}\n\nRead this.\n\nLast {F}');
  expect(questions[1].prompt).toBe('Read this.\n\nLast');
  expect(notes).toEqual([expect.stringMatching(/^Question 2: The text that stands before it/)]);
});
