import { Refusal, storable } from '@chalkpost/rules';
import { anyBytes, cases, damaged } from '@chalkpost/testing';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readWorksheet, withKeys } from '../worksheets/worksheet.rules';
import { between, equal, item, quiz, read, scores, zip } from './importing.test-kit';

const LIST =
  'Géographie\n\n1. Où est le musée du Louvre ? [2 marks]\n*a) À Paris\nb) À Orléans\n2. Écris « été ».\nAnswer: été\n3. 7 ÷ 2\nAnswer: 3,5 ± 0,1\n';
const GIFT =
  '$CATEGORY: Café\n\n::Été::Où est le musée ? {\n=À Paris#Très bien\n~À Orléans\n}\n\n[html]<p>7 ÷ <b>2</b> ?</p>{#3.5:0.1}\n\nÉcris. {}\n';
const QTI = quiz([
  item('multiple_choice', '<p>Où est <b>le musée</b> ?</p>', {
    options: ['À Paris', 'À Orléans'],
    conditions: scores(equal(0)),
  }),
  item('numerical', '<ol><li>x<sup>2</sup></li></ol>', { conditions: scores(between(1, 2)) }),
]);

const numbered = (count, text = 'Why?') =>
  Array.from({ length: count }, (_, at) => `${at + 1}. ${text}`).join('\n');

it.each([
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['windows-1252', false],
])('reads the same from %s with Windows line ends', (encoding, addBOM) => {
  for (const text of [LIST, GIFT, QTI]) {
    const { title, questions } = read(text);
    expect(read(iconv.encode(text.replaceAll('\n', '\r\n'), encoding, { addBOM }))).toMatchObject({
      title,
      questions,
      skipped: [],
    });
  }
});

it('reads the same with the spaces that Word leaves', () => {
  for (const text of [LIST, GIFT]) expect(read(text.replaceAll(' ', '\u00A0'))).toEqual(read(text));
});

it('takes the title from the file, or else from its name', () => {
  expect(
    [read(LIST, 'a.txt'), read('1. Why?', 'Week_3.gift.txt'), read('1. Why?')].map(({ title }) => title),
  ).toEqual(['Géographie', 'Week 3', 'Imported questions']);
});

it('lists what a worksheet has no room for', () => {
  const many = read(numbered(102));
  expect(many.questions).toHaveLength(100);
  expect(many.skipped).toEqual(
    [101, 102].map((number) => ({ number, reason: 'A worksheet can have at most 100 questions.' })),
  );
  expect(read(numbered(21, 'x'.repeat(5_000))).skipped).toEqual([
    { number: 21, reason: expect.stringContaining('100,000 characters in all') },
  ]);
  expect(
    read(`1. ${'x'.repeat(5_001)}\n2. A?\n*a) ${'x'.repeat(501)}\nb) y\n3. B [1001 marks]`).skipped.map(
      ({ reason }) => reason,
    ),
  ).toEqual([
    'Its text has more than 5,000 characters.',
    'One of its answers has more than 500 characters.',
    'Its points must be from 0 to 1,000.',
  ]);
  expect(read(quiz(Array(11).fill(item('file_upload', 'Draw')))).skipped).toMatchObject([{ number: 11 }]);
});

it.each([
  [' \n', /is empty/],
  ['Dear class,\nsee you on Monday.', /No questions were found/],
  ['%PDF-1.7', /is a PDF/],
  [Buffer.from([0x89, 1, 2, 3, 0, 0, 0, 4, 5, 6, 7]), /neither text nor a zip/],
  ['x'.repeat(2 * 1024 * 1024 + 1), /at most 2 MB/],
  ['Why? {}\n\n'.repeat(2_001), /at most 2,000 questions/],
])('refuses a file, and says why (%#)', (file, message) => {
  expect(() => read(file)).toThrow(message);
});

it('makes of any bytes a worksheet that can be saved, or a refusal', () => {
  const signs = [
    ...'{}=~#%:*\\$[]()',
    '::',
    '####',
    '\n\n',
    '\n1. ',
    '\na) ',
    '\nAnswer: ',
    '\nAnswers\n',
    'e99',
    '..',
    '9',
  ];
  const tags = [
    '&lt;table>',
    '&lt;tr>&lt;td>',
    '&lt;b>',
    '&lt;pre>',
    '&lt;ul>',
    '&lt;sup>',
    '&amp;#0;',
    'e999',
    '9',
    '-',
  ];
  const damagedQti = damaged([Buffer.from(QTI)], tags);
  const files = fc.oneof(
    anyBytes,
    damaged([Buffer.from(LIST), Buffer.from(GIFT)], signs),
    damagedQti.map((xml) => zip({ 'a.xml': xml })),
    damaged([zip({ 'a.xml': QTI })]),
  );
  fc.assert(
    fc.property(files, (file) => {
      let imported;
      try {
        imported = read(file);
      } catch (error) {
        if (error instanceof Refusal) return;
        throw error;
      }
      expect(imported.questions.length + imported.skipped.length).toBeGreaterThan(0);
      expect(withKeys(readWorksheet(imported.questions, { questions: [], keys: {} }))).toMatchObject(
        imported.questions.map(({ accepted, ...question }) =>
          accepted?.length ? { ...question, accepted } : question,
        ),
      );
      expect(storable(imported)).toEqual(imported);
    }),
    cases(400),
  );
});
