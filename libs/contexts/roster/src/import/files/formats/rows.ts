import { formatCount, limits } from '@chalkpost/contract';
import { TooLarge } from '@chalkpost/rules';

export interface Row {
  /** Where the teacher finds it: the row of a sheet, the line of a list, or the card. From 1. */
  number: number;
  cells: string[];
}

/** Columns further right are not read. */
export const MOST_COLUMNS = 256;
/** Room for a row for each of a person's groups. */
const MOST_ROWS = 5 * limits.rosterPeople;
const MOST_CELLS = 2_000_000;
/** A workbook stores a text once however many cells show it, so its size does not bound this. */
const MOST_CHARACTERS = 16_000_000;

/** Takes rows as a reader finds them, and stops it as soon as they are too many. Empty ones are dropped. */
export class Rows {
  readonly all: Row[] = [];
  private cells = 0;
  private characters = 0;

  add(number: number, given: string[]): void {
    const cells = given.slice(0, MOST_COLUMNS);
    this.cells += cells.length;
    for (const cell of cells) this.characters += cell.length;
    if (this.cells > MOST_CELLS || this.characters > MOST_CHARACTERS)
      throw new TooLarge('The file has too many cells to read. Remove the columns that are not needed.');
    if (cells.every((cell) => cell.trim() === '')) return;
    if (this.all.push({ number, cells }) > MOST_ROWS) throw tooManyPeople();
  }
}

export function tooManyPeople(): TooLarge {
  return new TooLarge(
    `A roster file can have at most ${formatCount(limits.rosterPeople)} people. Import it in parts.`,
  );
}
