import { describe, expect, it } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { wallTime, type Rows } from './cells';
import { toCsv } from './csv';
import { unguard } from './formula-guard';
import { toXlsx } from './xlsx';

const FORMULAS = [
  '=1+1',
  '+1',
  '-1',
  '@SUM(A1)',
  '\t=1',
  '\r=1',
  '  =1',
  '\u00A0=1',
  '＝1',
  '＋1',
  '－1',
  '＠A1',
];
const awkward = fc.string({ unit: fc.constantFrom(...'=+-@＝\'" \t\r\n;,a\u200B') });
const due = wallTime(Date.parse('2027-03-09T04:59:59Z'), 'America/New_York');

const readCsv = (rows: Rows): string[][] => parse(toCsv(rows), { bom: true, record_delimiter: '\r\n' });

describe('CSV', () => {
  it('has a byte order mark and CRLF, with numbers and times left bare', () => {
    const csv = toCsv([
      ['Zoë, "Z"', -2.5, due],
      ["O'Neil", null, undefined],
    ]);
    expect(csv.toString()).toBe('\uFEFF"Zoë, ""Z""",-2.5,2027-03-08 23:59\r\nO\'Neil,,\r\n');
  });

  it.each(FORMULAS)('keeps %j from running', (formula) => {
    expect(readCsv([[formula]])[0]?.[0]).toMatch(/^'/);
  });

  it('holds no formula for a program that splits at semicolons, tabs or every line end', () => {
    fc.assert(
      fc.property(awkward, (text) => {
        const pieces = toCsv([['a', text]])
          .toString()
          .split(/[;\t\r\n]/);
        expect(pieces.filter((piece) => /^[\s"\u200B]*[=+\-@＝]/.test(piece))).toEqual([]);
      }),
      { numRuns: 2000 },
    );
  });

  it('reads back as it was written', () => {
    fc.assert(
      fc.property(awkward, awkward, (first, second) => {
        expect(readCsv([[first, second]])[0]?.map(unguard)).toEqual([first, second]);
      }),
      { numRuns: 2000 },
    );
  });

  it('leaves an apostrophe that guards nothing', () => {
    expect(unguard("'t Hooft")).toBe("'t Hooft");
  });
});

describe('a workbook', () => {
  async function cellsOf(row: Rows[number]): Promise<ExcelJS.Cell[]> {
    const file = await toXlsx([row.map(() => 'Heading'), row]);
    const book = await new ExcelJS.Workbook().xlsx.load(new Uint8Array(file).buffer);
    return book.worksheets.flatMap((sheet) => row.map((_, column) => sheet.getCell(2, column + 1)));
  }

  it('holds text as text, unchanged', async () => {
    const texts = [
      ...FORMULAS.filter((text) => !text.includes('\r')),
      '007',
      '<b>&',
      '_x0041_',
      'constructor',
      '__proto__',
    ];
    const cells = await cellsOf(texts);
    expect(cells.map(({ value }) => value)).toEqual(texts);
    expect(new Set(cells.map(({ type }) => type))).toEqual(new Set([ExcelJS.ValueType.String]));
  });

  it('holds numbers and times as such', async () => {
    const [number, time, empty] = await cellsOf([-2.5, due, null]);
    expect([number?.value, empty?.value]).toEqual([-2.5, null]);
    expect(Number(time?.value) / 1000).toBeCloseTo(Date.parse('2027-03-08T23:59Z') / 1000, 1);
  });
});
