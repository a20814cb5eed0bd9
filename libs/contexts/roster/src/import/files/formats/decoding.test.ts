import iconv from 'iconv-lite';
import { read } from '../reading.test-kit';

const file = (name, encoding, addBOM = false) =>
  iconv.encode(`Name,Email\r\n${name},someone@example.com\r\n`, encoding, { addBOM });

it.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16le', false],
  ['utf-16be', true],
  ['utf-16be', false],
])('reads Éric Müller in %s (with a mark: %s)', (encoding, mark) => {
  expect(read(file('Éric Müller', encoding, mark))).toMatchObject({
    encoding: mark && encoding !== 'utf-8' ? 'utf-16' : encoding,
    encodingGuessed: false,
    people: [{ fullName: 'Éric Müller' }],
  });
});

it.each([
  ['Éric Müller', 'windows-1252'],
  ['Éric Müller', 'macintosh'],
  ['Søren Åberg', 'windows-1252'],
  ['João Conceição', 'windows-1252'],
  ['Päivi Määttä', 'windows-1252'],
  ['Łukasz Wałęsa', 'windows-1250'],
  ['Jiří Dvořák', 'windows-1250'],
  ['Ayşe Işık', 'windows-1254'],
  ['Мария Иванова', 'windows-1251'],
  ['Μαρία Παπαδοπούλου', 'windows-1253'],
])('reads %s in %s, and says that it has guessed', (fullName, encoding) => {
  expect(read(file(fullName, encoding))).toMatchObject({ encodingGuessed: true, people: [{ fullName }] });
});

it.each(['utf-16le', 'utf-16be'])('reads other scripts in %s', (encoding) => {
  for (const fullName of ['山田一郎', '김가은', 'Мария Иванова', 'محمد علي', '一'.repeat(90)])
    expect(read(file(fullName, encoding, true))).toMatchObject({ people: [{ fullName }] });
});

it('guesses nothing for a file without accents, and looks for one to the end of a long file', () => {
  expect(read(file('Ana', 'ascii'))).toMatchObject({ encoding: 'utf-8', encodingGuessed: false });
  const long = `Name,Email,Other\n${`Ana,ana@example.com,${'x'.repeat(3_000)}\n`.repeat(100)}Éric,eric@example.com`;
  expect(read(iconv.encode(long, 'windows-1252')).encodingGuessed).toBe(true);
  expect(read(long).people[1].fullName).toBe('Éric');
});

it.each([
  ['Chloé O’Neil-Lœuf', 'windows-1252'],
  ['Éric Müller', 'cp850'],
  ['山田太郎', 'shift_jis'],
])('marks its reading of %s in %s as a guess, which the teacher can put right', (fullName, encoding) => {
  expect(read(file(fullName, encoding)).encodingGuessed).toBe(true);
  expect(read(file(fullName, encoding), { encoding })).toMatchObject({
    encodingGuessed: false,
    people: [{ fullName }],
  });
});

it('takes the teacher’s word, and stores no name that it cannot spell', () => {
  expect(read(file('Győző', 'windows-1250'), { encoding: 'windows-1250' }).people[0].fullName).toBe('Győző');
  expect(read(file('Éric', 'windows-1252'), { encoding: 'utf-8' })).toMatchObject({
    people: [],
    skipped: [{ row: 2, reason: expect.stringContaining('encoding') }],
  });
});
