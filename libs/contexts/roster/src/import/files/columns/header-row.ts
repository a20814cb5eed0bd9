import { addressIn } from '../addresses';
import type { Row } from '../formats/rows';
import { meaningOf } from './headings';

const LAST_CANDIDATE = 50;

/** The row with the most known headings before the first person. What is above it is a title. */
export function findHeader(rows: Row[]): Row | undefined {
  const start = rows.slice(0, LAST_CANDIDATE);
  const firstPerson = start.find(({ cells }) => cells.some(addressIn) && !isCaption(cells));
  const candidates = firstPerson ? start.slice(0, start.indexOf(firstPerson)) : start;
  const counts = candidates.map(({ cells }) => (cells.some(addressIn) ? 0 : cells.filter(isHeading).length));
  const most = Math.max(...counts, 0);
  const header = candidates[counts.lastIndexOf(most)];
  if (!header || most === 0) return undefined;
  // One known word alone may be a title, as "Class 7" is.
  return most > 1 || filled(header.cells) >= filled(firstPerson?.cells ?? []) ? header : undefined;
}

/** "Password1" is a password, and not the heading of one. */
function isHeading(cell: string): boolean {
  const meaning = meaningOf(cell);
  return meaning === 'secret' ? !/\d/.test(cell) : meaning !== undefined;
}

/** A title may give the teacher's own address, as in "Teacher:", "kim@example.com", with or without the colon. */
function isCaption([first = '']: string[]): boolean {
  return first.trim().endsWith(':') || meaningOf(first) === 'unused';
}

function filled(cells: string[]): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}
