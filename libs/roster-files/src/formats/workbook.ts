import { Invalid, storable } from '@chalkpost/domain';
import { addressIn } from '../addresses';
import { MOST_COLUMNS, Rows, type Row } from './rows';
import { damagedWorkbook, unzip } from './unzipping';
import { walk } from './xml-walk';

export interface Workbook {
  /** The names of the visible sheets. */
  sheets: string[];
  /** Which of them `rows` are from, counted from 1. */
  sheet: number;
  rows: Row[];
}

const SHEETS_TO_SEARCH = 8;
const PARTS = /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/;

/** Reads the chosen sheet of an .xlsx file, or else the first that has an address. */
export function readWorkbook(file: Buffer, chosen?: number): Workbook {
  const parts = unzip(file, PARTS);
  if (!parts.has('xl/workbook.xml'))
    throw new Invalid(
      'The file is an archive or a document, and no Excel workbook. Save the list as .xlsx or CSV.',
    );
  const sheets = visibleSheets(parts);
  const names = [...sheets.values()];
  if (chosen && chosen > sheets.size) throw new Invalid(`The workbook has no sheet ${chosen}`);
  const strings = sharedStrings(parts.get('xl/sharedStrings.xml'));

  let first: Workbook | undefined;
  for (const [index, path] of [...sheets.keys()].entries()) {
    if (chosen ? chosen !== index + 1 : index >= SHEETS_TO_SEARCH) continue;
    const read = { sheets: names, sheet: index + 1, rows: rowsOf(parts.get(path), strings) };
    if (read.rows.some(({ cells }) => cells.some(addressIn))) return read;
    first ??= read;
  }
  if (!first) throw damagedWorkbook();
  return first;
}

/** Their names by the path of their part. */
function visibleSheets(parts: Map<string, Buffer>): Map<string, string> {
  const paths = new Map<string | undefined, string>();
  walk(parts.get('xl/_rels/workbook.xml.rels'), {
    open: (_, { Id, Target = '' }) => {
      const path = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
      if (parts.has(path)) paths.set(Id, path);
    },
  });
  const sheets = new Map<string, string>();
  walk(parts.get('xl/workbook.xml'), {
    open: (element, { name = '', state = 'visible', ...rest }) => {
      const path = paths.get(Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1]);
      if (element === 'sheet' && state === 'visible' && path) sheets.set(path, storable(name.slice(0, 100)));
    },
  });
  return sheets;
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

function rowsOf(xml: Buffer | undefined, strings: string[]): Row[] {
  const rows = new Rows();
  let cells: (string | undefined)[] = [];
  let [number, column, type, value] = [0, -1, '', ''];
  walk(xml, {
    open: (name, { r = '', t = '' }) => {
      if (name === 'row')
        [number, column, cells] = [/^[1-9]\d{0,6}$/.test(r) ? Number(r) : number + 1, -1, []];
      if (name === 'c') [column, type, value] = [r ? columnOf(r) : column + 1, t, ''];
    },
    text: (text, path) => void (value += path.at(-1) === 'v' || isShownText(path) ? text : ''),
    close: (name) => {
      if (name === 'c' && value !== '' && type !== 'e' && column >= 0 && column < MOST_COLUMNS)
        cells[column] = type === 's' ? strings[Number(value)] : unescaped(value);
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
