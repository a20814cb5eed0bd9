import { Invalid } from '@chalkpost/rules';
import { addressIn } from './addresses';
import type { ColumnUse } from './columns/column-uses';
import { findHeader } from './columns/header-row';
import { readAddressList } from './formats/address-list';
import { decode, guessEncoding, type Encoding } from './formats/decoding';
import { guessSeparator, readDelimited, sampleRows, type Separator } from './formats/delimited';
import type { Row } from './formats/rows';
import { isVCard, readVCards } from './formats/vcard';
import { readWorkbook } from './formats/workbook';
import { isSecretHeading } from './secrets';

export const formats = ['csv', 'xlsx', 'vcard', 'addresses'] as const;
export type Format = (typeof formats)[number];

/** What the teacher says in place of a guess. */
export interface Corrections {
  encoding?: Encoding;
  separator?: Separator;
  sheet?: number;
  columns?: ColumnUse[];
}

export interface RosterTable {
  format: Format;
  encoding: Encoding | null;
  /** The file is not Unicode, and nobody has said what it is. */
  encodingGuessed: boolean;
  separator: Separator | null;
  sheets: string[];
  sheet: number | null;
  rows: Row[];
  /** Where the format itself says what each cell is. */
  fixedUses?: ColumnUse[];
}

/** By how they start. */
const unreadable: [RegExp, string][] = [
  [/^\xD0\xCF.\xE0/, 'an old Excel file (.xls), or a workbook with a password'],
  [/^%PDF/, 'a PDF'],
  [/^(\x89PNG|\xFF\xD8\xFF|GIF8)/, 'a picture'],
  [/^\{\\rtf/, 'a rich-text document'],
  [/^(\xEF\xBB\xBF)?\s*<(\?xml|!doctype|html|table)\b/i, 'a web page or XML'],
  [/^(\xEF\xBB\xBF)?\s*(\[\s*)?\{\s*["}]/, 'JSON'],
];

/** Tells the format by the content alone, since names and content types of files are often wrong. */
export function readTable(file: Buffer, corrections: Corrections): RosterTable {
  const start = file.toString('latin1', 0, 200);
  if (start.startsWith('PK\x03\x04'))
    return {
      format: 'xlsx',
      encoding: null,
      encodingGuessed: false,
      separator: null,
      ...readWorkbook(file, corrections.sheet),
    };
  for (const [signature, what] of unreadable) if (signature.test(start)) refuse(what);

  const encoding = corrections.encoding ?? guessEncoding(file);
  const text = decode(file, encoding);
  if (isBinary(text))
    refuse(corrections.encoding ? `not text in ${encoding}` : 'neither text nor a workbook');
  const encodingGuessed = !corrections.encoding && !encoding.startsWith('utf-');
  const plain = { encoding, encodingGuessed, separator: null, sheets: [], sheet: null };
  if (isVCard(text))
    return {
      ...plain,
      format: 'vcard',
      rows: readVCards(text),
      fixedUses: ['exactName', 'email', 'groups', 'notes'],
    };

  const separator = corrections.separator ?? guessSeparator(text);
  if (!corrections.separator && isAddressList(text, separator))
    return { ...plain, format: 'addresses', rows: readAddressList(text), fixedUses: ['fullName', 'email'] };
  return { ...plain, format: 'csv', separator, rows: readDelimited(text, separator) };
}

function refuse(what: string): never {
  throw new Invalid(`The file is ${what}. Save the list as CSV or .xlsx, or paste its cells.`);
}

export function isBinary(text: string): boolean {
  const start = text.slice(0, 2_000);
  return (start.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0) > 2 + start.length / 20;
}

/** It is one if nothing but addresses, with or without names, stands between the separators. */
function isAddressList(text: string, separator: Separator): boolean {
  const rows = sampleRows(text, separator);
  const addressed = rows.filter(({ cells }) => cells.some((cell) => cell.includes('@')));
  if (addressed.length === 0) return false;
  const header = findHeader(rows);
  if (header?.cells.some(isSecretHeading)) return false;
  if (header && addressed.some(({ cells }) => cells.some(addressIn))) return false;
  // In a table without a single address, an @ is part of something else.
  const holdsAddress = (cell: string): boolean => cell.split(/[\s<>()]|\.$/, 50).some(addressIn);
  if (addressed.every(({ cells }) => cells.length > 1 && !cells.some(holdsAddress))) return false;
  const isTabular = ({ cells }: Row): boolean =>
    cells.some((cell) => addressIn(cell) && (separator === 'tab' || !cell.includes('<'))) &&
    cells.some((cell) => cell.trim() !== '' && !cell.includes('@'));
  const hasMailboxes =
    separator !== 'tab' &&
    addressed.some(({ cells }) => cells.some((cell) => /<.*@/.test(cell.slice(0, 500))));
  return hasMailboxes || !addressed.some(isTabular);
}
