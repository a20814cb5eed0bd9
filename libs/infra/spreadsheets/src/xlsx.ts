import type { CellObject } from 'write-excel-file/node';
import type { Cell, Rows } from './cells';

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** In characters. A time in a narrower column would show as `####`. */
const WIDTH = { least: 10, time: 17, most: 40 };

/** Excel calls a workbook with a longer cell damaged. */
const LONGEST_TEXT = 32_767;

/** The first row is the heading. It and the first column stay in view. */
export async function toXlsx(rows: Rows, sheet = 'Sheet1'): Promise<Buffer> {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  const [heading = [], ...body] = rows;
  const cells = [
    heading.map((cell): CellObject => ({ ...typed(cell), fontWeight: 'bold', wrap: true })),
    ...body.map((row) => row.map(typed)),
  ];
  const columns = heading.map((_, column) => ({
    width: rows.reduce((widest, row) => Math.max(widest, widthOf(row[column])), WIDTH.least),
  }));
  return writeXlsxFile(cells, { sheet, columns, stickyRowsCount: 1, stickyColumnsCount: 1 }).toBuffer();
}

/** The text format keeps text from turning into a formula even when someone edits the cell. */
function typed(cell: Cell): CellObject {
  if (cell === null || cell === undefined || cell === '') return {};
  if (typeof cell === 'string') return { type: String, value: lookupSafe(escaped(cell)), format: '@' };
  if (typeof cell === 'number') return { type: Number, value: cell };
  return { type: Date, value: new Date(`${cell.wallTime.replace(' ', 'T')}Z`), format: 'yyyy-mm-dd hh:mm' };
}

/** A workbook reads `_x0041_` as "A" unless its underscore is escaped, which the library does not do. */
function escaped(text: string): string {
  return text.slice(0, LONGEST_TEXT).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

/**
 * The library looks text up in a plain object, so "constructor" would damage the workbook.
 * A NUL makes it another key, and is dropped when the XML is written.
 */
function lookupSafe(text: string): string {
  return text in Object.prototype ? `${text}\0` : text;
}

function widthOf(cell: Cell): number {
  if (typeof cell === 'string') return Math.min(cell.length + 2, WIDTH.most);
  return cell && typeof cell === 'object' ? WIDTH.time : 0;
}
