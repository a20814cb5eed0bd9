import iconv from 'iconv-lite';
import { read } from '../reading.test-kit';

const file = (name, encoding, addBOM = false) =>
  iconv.encode(`Name,Email\r\n${name},someone@example.com\r\n`, encoding, { addBOM });

it.each([
  ['utf-8', false],
  ['utf-8', true],
  ['windows-1252', false],
  ['utf-16le', true],
  ['utf-16le', false],
  ['utf-16be', true],
  ['utf-16be', false],
  ['macintosh', false],
  ['cp850', false],
])('reads Éric Müller in %s (with a mark: %s)', (encoding, mark) => {
  expect(read(file('Éric Müller', encoding, mark))).toMatchObject({
    encoding,
    people: [{ fullName: 'Éric Müller' }],
  });
});

it.each([
  ['Chloé O’Neil-Lœuf', 'windows-1252'],
  ['Søren Åberg', 'windows-1252'],
  ['João Conceição', 'windows-1252'],
  ['Päivi Määttä', 'windows-1252'],
  ['Łukasz Wałęsa', 'windows-1250'],
  ['Jiří Dvořák', 'windows-1250'],
  ['Ayşe Işık', 'windows-1254'],
  ['Мария Иванова', 'windows-1251'],
  ['Μαρία Παπαδοπούλου', 'windows-1253'],
])('reads %s in %s', (fullName, encoding) => {
  expect(read(file(fullName, encoding)).people).toMatchObject([{ fullName }]);
});

it('takes the teacher’s word, and stores no name that it cannot spell', () => {
  expect(read(file('Győző', 'windows-1250'), { encoding: 'windows-1250' }).people[0].fullName).toBe('Győző');
  expect(read(file('Éric', 'windows-1252'), { encoding: 'utf-8' })).toMatchObject({
    people: [],
    skipped: [{ row: 2, reason: expect.stringContaining('encoding') }],
  });
});
