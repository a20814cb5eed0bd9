import { Invalid } from '@chalkpost/rules';
import { addressIn } from '../addresses';
import { MOST_COLUMNS, Rows, type Row } from './rows';
import { damagedWorkbook } from './unzipping';
import { workbookParts } from './workbook-parts';
import { walk } from './xml-walk';

export interface Workbook {
  /** The names of the visible sheets. */
  sheets: string[];
  /** Which of them `rows` are from, counted from 1. */
  sheet: number;
  rows: Row[];
}

const SHEETS_TO_SEARCH = 8;

/** Reads the chosen sheet of an .xlsx file, or else the first that has an address. */
export function readWorkbook(file: Buffer, chosen?: number): Workbook {
  const parts = workbookParts(file);
  const names = parts.sheets.map(({ name }) => name);
  if (chosen && chosen > names.length) throw new Invalid(`The workbook has no sheet ${chosen}`);
  const strings = sharedStrings(parts.sharedStrings);

  let first: Workbook | undefined;
  for (const [index, { xml }] of parts.sheets.entries()) {
    if (chosen ? chosen !== index + 1 : index >= SHEETS_TO_SEARCH) continue;
    const read = { sheets: names, sheet: index + 1, rows: rowsOf(xml, strings) };
    if (read.rows.some(({ cells }) => cells.some(addressIn))) return read;
    first ??= read;
  }
  if (!first) throw damagedWorkbook();
  return first;
}

function sharedStrings(xml: Buffer | undefined): string[] {
  const strings: string[] = [];
  let string = '';
  walk(xml, {
    text: (text, path) => void (string += isShownText(path) ? text : ''),
    close: (name) => {
      if (name !== 'si') return;
      strings.push(unescaped(string));
      string = '';
    },
  });
  return strings;
}

function rowsOf(xml: Buffer, strings: string[]): Row[] {
  const rows = new Rows();
  let cells: (string | undefined)[] = [];
  let [number, column, type, value, inline] = [0, -1, '', '', ''];
  walk(xml, {
    open: (name, { r = '', t = '' }) => {
      if (name === 'row')
        [number, column, cells] = [/^[1-9]\d{0,6}$/.test(r) ? Number(r) : number + 1, -1, []];
      if (name === 'c') [column, type, value, inline] = [r ? columnOf(r) : column + 1, t, '', ''];
    },
    text: (text, path) => {
      if (path.at(-1) === 'v') value += text;
      else if (isShownText(path)) inline += text;
    },
    close: (name) => {
      // Some programs write a text both ways.
      if (name === 'c' && (inline || value) && type !== 'e' && column >= 0 && column < MOST_COLUMNS)
        cells[column] = type === 's' && !inline ? strings[Number(value)] : unescaped(inline || value);
      if (name === 'row' && cells.length > 0)
        rows.add(
          number,
          Array.from(cells, (cell) => cell ?? ''),
        );
    },
  });
  return rows.all;
}

/** `rPh` holds how a Japanese name is pronounced. */
function isShownText(path: string[]): boolean {
  return path.at(-1) === 't' && path.at(-2) !== 'rPh';
}

/** "C4" is in column 2. */
function columnOf(reference: string): number {
  const letters = /^[A-Z]{0,3}/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Excel writes the characters that XML cannot hold as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([0-9A-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
