import { stringify } from 'csv-stringify/sync';
import type { Cell, Rows } from './cells';
import { guard } from './formula-guard';

export const CSV_TYPE = 'text/csv; charset=utf-8';

/** Without the byte order mark, Excel reads UTF-8 as the machine's legacy encoding. */
export function toCsv(rows: Rows): Buffer {
  const records = rows.map((row) => row.map(written));
  const text = stringify(records, { record_delimiter: '\r\n', quoted_match: /[;\p{Cc}]|^\s|\s$/u });
  return Buffer.from(`\uFEFF${text}`);
}

function written(cell: Cell): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'string') return guard(cell);
  return typeof cell === 'number' ? String(cell) : cell.wallTime;
}
