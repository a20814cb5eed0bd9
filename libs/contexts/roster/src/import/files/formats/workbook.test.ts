import { TooLarge } from '@chalkpost/rules';
import ExcelJS from 'exceljs';
import { unzipSync, zipSync } from 'fflate';
import { ANA, ERIC, listed, read, sample } from '../reading.test-kit';

/** The sample, with other parts. */
function workbookWith(sheetData, more = {}) {
  const sheet = Buffer.from(`<worksheet><sheetData>${sheetData}</sheetData></worksheet>`);
  return Buffer.from(zipSync({ 'xl/worksheets/sheet1.xml': sheet, ...more, ...others }, { level: 1 }));
}
const others = unzipSync(sample('class.xlsx'), { filter: ({ name }) => !name.endsWith('sheet1.xml') });
const text = (value, reference = '') =>
  `<c ${reference && `r="${reference}"`} t="inlineStr"><is><t>${value}</t></is></c>`;

it('reads the first visible sheet with addresses, or the chosen one, with rich text, links and formulas', async () => {
  const book = new ExcelJS.Workbook();
  book.addWorksheet('About').addRow(['Spring term']);
  book.addWorksheet('Old', { state: 'hidden' }).addRow(['Tom Berg', 'tom@example.com']);
  book
    .addWorksheet('7B')
    .addRows([
      ['Name', 'Email', 'Class'],
      [
        { richText: [{ text: 'Éric ' }, { text: 'Müller', font: { bold: true } }] },
        { text: 'eric@example.com', hyperlink: 'mailto:eric@example.com' },
        7,
      ],
      [],
      ['Leo Lee', { error: '#N/A' }],
    ]);
  book
    .addWorksheet('7C')
    .addRow(['Ana Ruiz', { formula: 'LOWER("ANA@example.com")', result: 'ana@example.com' }]);
  const file = await book.xlsx.writeBuffer();

  expect(read(file)).toMatchObject({ sheets: ['About', '7B', '7C'], sheet: 2, skipped: [{ row: 4 }] });
  expect(listed(file)).toEqual([`${ERIC} 7`]);
  expect(listed(file, { sheet: 3 })).toEqual([ANA]);
  expect(() => read(file, { sheet: 4 })).toThrow('no sheet 4');
});

it('finds parts whose names are Windows paths in another case', () => {
  const parts = Object.entries(unzipSync(sample('class.xlsx')));
  const renamed = parts.map(([name, bytes]) => [name.toUpperCase().replaceAll('/', '\\'), bytes]);
  expect(listed(zipSync(Object.fromEntries(renamed)))).toEqual([`${ERIC} 7B`, `${ANA} 7B`]);
});

it('takes a Word document for no workbook', () => {
  const relationship = '<Relationship Type="x/officeDocument" Target="word/document.xml"/>';
  const document = zipSync({
    '_rels/.rels': Buffer.from(`<Relationships>${relationship}</Relationships>`),
    'word/document.xml': Buffer.from('<document/>'),
  });
  expect(() => read(document)).toThrow('no Excel workbook');
});

it('makes no room for the cells before one in the far corner', () => {
  const corner = `<row r="1048576">${text('x', 'XFD1048576')}</row>`;
  expect(listed(workbookWith(`<row>${text('Ana Ruiz')}${text('ana@example.com')}</row>${corner}`))).toEqual([
    ANA,
  ]);
});

it('stops unpacking a bomb, whatever size it claims', () => {
  const bomb = workbookWith(' '.repeat(40 * 1024 * 1024));
  bomb.writeUInt32LE(100, 22);
  expect(() => read(bomb)).toThrow('can unpack to at most 32 MB');
});

it('stops at a sheet of too many rows, or of one long text shown many times', () => {
  expect(() => read(workbookWith('<row><c><v>1</v></c></row>'.repeat(60_000)))).toThrow(TooLarge);
  const strings = {
    'xl/sharedStrings.xml': Buffer.from(`<sst><si><t>${'a'.repeat(1_000_000)}</t></si></sst>`),
  };
  expect(() => read(workbookWith('<row><c t="s"><v>0</v></c></row>'.repeat(100), strings))).toThrow(
    'too many cells',
  );
});

it('names what is wrong with a cut-off workbook, bad XML and another kind of archive', () => {
  expect(() => read(sample('class.xlsx').subarray(0, 2_500))).toThrow('damaged');
  expect(() => read(workbookWith('<a>'.repeat(1_000)))).toThrow('damaged');
  expect(() => read(workbookWith(`<row>${text('&laughs;')}</row>`))).toThrow('damaged');
  expect(() => read(zipSync({ 'content.xml': Buffer.from('<a/>') }))).toThrow('no Excel workbook');
});

it.each(['-1', '1.5', '1e999'])('counts the rows itself where one is numbered %s', (number) => {
  const rows = `<row>${text('Ana Ruiz')}${text('ana@example.com')}</row><row r="${number}">${text('Leo Lee')}</row>`;
  expect(read(workbookWith(rows)).skipped).toMatchObject([{ row: 2 }]);
});
