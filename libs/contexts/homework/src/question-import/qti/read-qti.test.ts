import { between, equal, item, qti, questionsIn, quiz, read, scores, zip } from '../importing.test-kit';

const essay = (text, id) => item('essay', text, { id });
const group = (selection, items = '') =>
  `<section><selection_ordering><selection>${selection}</selection></selection_ordering>${items}</section>`;

it('reads each kind of question with its key and points, and the quiz’s title and description', () => {
  const feedbackOnly = `<respcondition><conditionvar>${equal(0)}</conditionvar></respcondition>`;
  const items = [
    item('multiple_choice', '<p>Which?</p>', {
      options: ['<b>', 'x < y'],
      conditions: feedbackOnly + scores(equal(1)),
      points: '2.5',
    }),
    item('true_false', 'Alive?', { options: ['True', 'False'], conditions: scores(equal(0)) }),
    item('multiple_answers', 'Primes?', {
      options: ['2', '4', '5'],
      conditions: scores(`<and>${equal(0)}<not>${equal(1)}</not>${equal(2)}</and>`),
    }),
    item('short_answer', 'Gas?', { conditions: scores(equal('oxygen') + equal('O2')) }),
    item('numerical', 'Pi?', {
      conditions: scores(`<or>${equal('3.15')}<and>${between('3.1399999999999997', '3.16')}</and></or>`),
    }),
    item('numerical', 'Range?', { conditions: scores(between('-1.0', '4.0')) }),
    item('numerical', 'Exact?', { conditions: scores(equal('1000.0')) }),
    item('text_only', 'Now write.'),
    item('essay', 'Why?', { points: '0' }),
    item('file_upload', 'Draw it.'),
  ];
  const file = zip({
    'g1/g1.xml': quiz(items),
    'g1/assessment_meta.xml':
      '<quiz identifier="g1"><description>&lt;p&gt;Ten minutes.&lt;/p&gt;</description></quiz>',
  });
  expect(read(file)).toMatchObject({ title: 'Cells', instructions: 'Ten minutes.', skipped: [] });
  expect(questionsIn(file)).toEqual([
    { kind: 'choice', prompt: 'Which?', points: 2.5, options: ['<b>', 'x < y'], accepted: ['x < y'] },
    { kind: 'choice', prompt: 'Alive?', points: 1, options: ['True', 'False'], accepted: ['True'] },
    { kind: 'multiple', prompt: 'Primes?', points: 1, options: ['2', '4', '5'], accepted: ['2', '5'] },
    { kind: 'short', prompt: 'Gas?', points: 1, accepted: ['oxygen', 'O2'] },
    { kind: 'number', prompt: 'Pi?', points: 1, accepted: ['3.15'], tolerance: 0.01 },
    { kind: 'number', prompt: 'Range?', points: 1, accepted: ['1.5'], tolerance: 2.5 },
    { kind: 'number', prompt: 'Exact?', points: 1, accepted: ['1000'] },
    { kind: 'long', prompt: 'Now write.\n\nWhy?', points: 0 },
    { kind: 'upload', prompt: 'Draw it.', points: 1 },
  ]);
});

it('lists what it cannot take', () => {
  const items = [
    item('matching', 'Match.'),
    essay('Fine'),
    item('calculated', '[x] + 1'),
    essay('<img src="$IMS-CC-FILEBASE$/cell.png" alt="">'),
    item('multiple_choice', 'Best?', {
      options: ['a', 'b'],
      conditions: scores(equal(0)) + scores(equal(1), 50),
    }),
    group('<sourcebank_ref>elsewhere</sourcebank_ref>'),
  ];
  expect(
    read(zip({ 'a.xml': quiz(items), 'b.xml': quiz([essay('Other')], 'g2', 'Plants') })).skipped,
  ).toEqual(
    [
      [1, '"matching"'],
      [3, '"calculated"'],
      [4, 'picture'],
      [5, 'part of the points'],
      [6, 'question bank'],
      [7, 'another quiz in the file, "Plants"'],
    ].map(([number, words]) => ({ number, reason: expect.stringContaining(words) })),
  );
});

it('takes all of a group’s questions at the group’s points, also from a bank', () => {
  const pickOne =
    '<selection_number>1</selection_number><selection_extension><points_per_item>3</points_per_item></selection_extension>';
  const { questions, notes } = read(
    zip({
      'g1.xml': quiz([
        group(pickOne, essay('A') + essay('B')),
        group(`<sourcebank_ref>b1</sourcebank_ref>${pickOne}`),
      ]),
      'non_cc_assessments/b1.xml.qti': qti(`<objectbank ident="b1">${essay('C', 'c')}</objectbank>`),
    }),
  );
  expect(questions.map(({ prompt, points }) => prompt + points)).toEqual(['A3', 'B3', 'C3']);
  expect(notes).toEqual([expect.stringContaining('every student gets all of them')]);
});

it('reads the same from a zip that a Mac made of the folder, and from the XML alone', () => {
  const xml = quiz([essay('Café?')]);
  const expected = read(zip({ 'g1/g1.xml': xml }));
  expect(expected.questions).toMatchObject([{ prompt: 'Café?' }]);
  expect(
    read(zip({ 'Export/g1/G1.XML': `\uFEFF${xml}`, '__MACOSX/Export/g1/._G1.XML': '<quiz \0' })),
  ).toEqual(expected);
  expect(read(xml)).toEqual(expected);
});

it.each([
  [zip({ 'g1.xml': quiz([essay('A'), essay('B')]).slice(0, -200) }), /XML is damaged/],
  [zip({ 'g1.xml': quiz([essay('A')]) }).subarray(0, 100), /zip is damaged/],
  [zip({ 'g1.xml': new Uint8Array(6 * 1024 * 1024) }), /unpack to at most 5 MB/],
  [zip({ 'photo.png': 'x' }), /no QTI 1.2 quiz/],
  [zip({ 'item.xml': '<assessmentItem identifier="a"/>' }), /QTI 2 or 3/],
  [zip({ '[Content_Types].xml': '<Types/>' }), /office document/],
  ['<?xml version="1.0"?><quiz><question type="essay"/></quiz>', /Moodle XML/],
])('names what is wrong with a file (%#)', (file, message) => {
  expect(() => read(file)).toThrow(message);
});
