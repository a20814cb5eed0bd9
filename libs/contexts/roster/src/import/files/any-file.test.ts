import { readdirSync } from 'node:fs';
import { limits } from '@chalkpost/contract';
import { Invalid, storable, TooLarge } from '@chalkpost/rules';
import { toCsv, toXlsx } from '@chalkpost/spreadsheets';
import { anyBytes, cases, damaged } from '@chalkpost/testing';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { identityOf } from '../../roster/roster.rules';
import { isAddress } from './addresses';
import { columnUses } from './columns/column-uses';
import { encodings } from './formats/decoding';
import { separators } from './formats/delimited';
import { read, sample } from './reading.test-kit';
import { rosterRows } from './roster-rows';

const samples = (ending) =>
  readdirSync(new URL('fixtures', import.meta.url))
    .filter((name) => name.endsWith(ending))
    .map(sample);

const signs = [...'",;|@<>()\'\\=:', '""', ':::', 'mailto:', 'kim@example.com'];
const words = [...signs, '\xe2\x80\x8b', '\xcc\x81'];
const cardWords = [
  ...['\nBEGIN:VCARD\n', '\nEND:VCARD\n', '\nFN:', '\nN:', '\nEMAIL;PREF:', '\nCATEGORIES:', '\nNOTE:'],
  ...['\n ', '\\n', '\\,', '=\n', '=00', '=D8', ';ENCODING=QUOTED-PRINTABLE'],
  ...['utf-16be', 'hex', 'constructor', '_internal'].map((name) => `\nFN;QUOTED-PRINTABLE;CHARSET=${name}:`),
];
const sheetWords = [
  ...['_x0000_', '_xD800_', '_x000A_', '&#0;', '&amp;', '<![CDATA[', '9', '-', '.', 'e9', 'ZZ', '@', 'x'],
  ...['<c t="s"><v>99</v></c>', ' state="hidden"'],
  ...['-1', '1.5', '1e999'].map((row) => `<row r="${row}"><c><v>7</v></c></row>`),
];
const mailboxes = Buffer.from(
  'To: "Ruiz, Ana" <ana@example.com>; Müller, Éric <eric@example.com>\n1. kim@example.com (Kim Lee)\nli@example.com Li',
);

/** Damage to the archive seldom gets past unpacking, so here it is done inside. */
const parts = unzipSync(sample('class.xlsx'));
const repacked = fc.oneof(
  ...Object.keys(parts)
    .filter((name) => /workbook|sheet\d|sharedStrings/.test(name))
    .map((name) =>
      damaged([Buffer.from(parts[name])], sheetWords).map((part) =>
        zipSync({ ...parts, [name]: part }, { level: 0, mtime: '2027-01-01' }),
      ),
    ),
);

const corrections = fc.record(
  {
    encoding: fc.constantFrom(...encodings),
    separator: fc.constantFrom(...separators),
    sheet: fc.integer({ min: 1, max: 3 }),
    columns: fc.array(fc.constantFrom('email', ...columnUses)),
  },
  { requiredKeys: [] },
);

function readOrRefuse(file, corrected) {
  try {
    return read(file, corrected);
  } catch (error) {
    if (!(error instanceof Invalid || error instanceof TooLarge)) throw error;
    return { people: [], skipped: [], refusal: error.message };
  }
}

function expectWellFormed(roster) {
  const isName = (name) => name !== '' && name === name.trim() && [...name].length <= limits.name;
  const isFit = (address) => isAddress(address) && address.length <= limits.address;
  const isSound = ({ fullName, email, guardianEmail, groups, notes }) =>
    [fullName, ...groups].every(isName) &&
    [email, guardianEmail ?? email].every(isFit) &&
    new Set(groups).size === groups.length &&
    (notes === null || notes.trim() !== '');
  const { people, skipped } = roster;

  expect(roster).toEqual(storable(roster));
  expect(people.filter((person) => !isSound(person))).toEqual([]);
  expect(new Set(people.map(identityOf)).size).toBe(people.length);
  expect(skipped.filter(({ row }) => !Number.isSafeInteger(row) || row < 1)).toEqual([]);
}

it.each([
  ['any bytes', anyBytes],
  ['a damaged CSV file', damaged([...samples('.csv'), sample('excel-unicode.txt')], words)],
  ['a damaged vCard file', damaged(samples('.vcf'), [...words, ...cardWords])],
  ['a damaged list of addresses', damaged([sample('pasted.txt'), mailboxes], words)],
  ['a damaged archive', damaged(samples('.xlsx'))],
  ['a workbook with a damaged part', repacked],
])('refuses %s, or gives well-formed people', (_what, files) => {
  const seldom = fc.oneof({ arbitrary: fc.constant({}), weight: 4 }, corrections);
  fc.assert(
    fc.property(files, seldom, (file, corrected) => expectWellFormed(readOrRefuse(file, corrected))),
    cases(200),
  );
});

describe('a written roster reads back equal', () => {
  const textOf = (letter) =>
    fc.string({ unit: fc.oneof(fc.constantFrom(...signs, ...' \t\n+-*\u200B\u0301'), letter) });
  const rosterOf = (text) => {
    const name = text.map((found) => found.trim()).filter((found) => found && found.length <= limits.name);
    const address = fc.emailAddress().filter(isAddress);
    const person = fc.record({
      // A line break and an @ in a name are taken for the work of a stray quotation mark, and the row is skipped.
      fullName: name.filter((found) => !(/[\r\n]/.test(found) && found.includes('@'))),
      email: address,
      guardianEmail: fc.option(address),
      notes: text.map((notes) => (notes.trim() ? notes : null)),
      groups: fc.uniqueArray(name, { maxLength: 3 }),
      unsubscribed: fc.boolean(),
      guardianUnsubscribed: fc.boolean(),
    });
    return fc.uniqueArray(person, { minLength: 1, maxLength: 4, selector: identityOf });
  };
  const letter = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 });
  const control = fc.string({ unit: fc.constantFrom(...'\r\x01\x1a\x1b\x7f\x85\uFEFF\uFFFD'), maxLength: 1 });

  it.each([
    ['CSV', toCsv, fc.oneof(letter, control)],
    // The library that writes workbooks drops controls and U+FFFD.
    ['a workbook', toXlsx, letter.filter((found) => found !== '\uFFFD')],
  ])('from %s', async (_what, write, unit) => {
    await fc.assert(
      fc.asyncProperty(rosterOf(textOf(unit)), async (people) => {
        const { people: found, skipped } = read(await write(rosterRows(people)));
        expect({ people: found, skipped }).toEqual({ people, skipped: [] });
      }),
      cases(60),
    );
  });
});
