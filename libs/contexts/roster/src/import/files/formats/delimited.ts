import { Invalid, TooLarge } from '@chalkpost/rules';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { addressIn } from '../addresses';
import { MOST_COLUMNS, Rows, type Row } from './rows';

const characters = { tab: '\t', semicolon: ';', comma: ',', bar: '|' };
export type Separator = keyof typeof characters;
export const separators = Object.keys(characters) as Separator[];

const SAMPLE_LENGTH = 64 * 1024;
const SAMPLE_ROWS = 100;
const LAST_ROW = 60_000;

export function readDelimited(text: string, separator: Separator): Row[] {
  const rows = new Rows();
  let number = 0;
  const take = (cells: string[]): null => {
    if (++number > LAST_ROW) throw new TooLarge('The file has too many rows to read. Remove the empty ones.');
    rows.add(number, cells);
    return null;
  };
  try {
    parse(withoutEmptyEnd(text, separator), { ...optionsFor(separator), on_record: take });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The parser's own message quotes the cell, which may be a password.
    throw new Invalid(
      `Row ${number + 1} has a quotation mark (") that is never closed. Remove it, and try again.`,
    );
  }
  return rows.all;
}

/** The first rows, as far as they can be read. */
export function sampleRows(text: string, separator: Separator): Row[] {
  const options = { ...optionsFor(separator), to: SAMPLE_ROWS, skip_records_with_error: true };
  return parse(text.slice(0, SAMPLE_LENGTH), options).map((cells, index) => ({ number: index + 1, cells }));
}

/** Picks the separator that isolates the most addresses, or else that splits the most rows. */
export function guessSeparator(text: string): Separator {
  const scores = separators.map((separator) => {
    const split = sampleRows(text, separator).filter(({ cells }) => cells.length > 1);
    const addressed = split.filter(({ cells }) => cells.some(addressIn));
    return addressed.length * (SAMPLE_ROWS + 1) + split.length;
  });
  const best = Math.max(...scores);
  return (best > 0 && separators[scores.indexOf(best)]) || 'comma';
}

function optionsFor(separator: Separator): Options {
  return {
    delimiter: characters[separator],
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    // So that a quotation mark after ", " still opens a cell.
    ltrim: separator !== 'tab',
  };
}

/** Excel can save a million empty rows, and DOS programs end a file with Ctrl-Z. */
function withoutEmptyEnd(text: string, separator: Separator): string {
  const empty = `\r\n\0\x1a${characters[separator]}`;
  let end = text.length;
  while (end > 0 && empty.includes(text.charAt(end - 1))) end--;
  // The last row keeps its empty cells, so that it is as wide as the others.
  const last = end + MOST_COLUMNS;
  while (end < last && text.charAt(end) === characters[separator]) end++;
  return text.slice(0, end);
}
