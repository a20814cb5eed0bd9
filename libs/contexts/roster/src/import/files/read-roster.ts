import { limits } from '@chalkpost/contract';
import { Invalid, storable, TooLarge } from '@chalkpost/rules';
import { unguard } from '@chalkpost/spreadsheets';
import { addressIn } from './addresses';
import type { ColumnUse } from './columns/column-uses';
import { guessUses, type Column } from './columns/guess-uses';
import { findHeader } from './columns/header-row';
import type { Row } from './formats/rows';
import { peopleIn, type Listing } from './people';
import { readTable, type Corrections, type RosterTable } from './read-table';
import { exportUses } from './roster-rows';
import { isSecretHeading, sampleOf, slippedRows } from './secrets';

export interface ShownColumn {
  heading: string | null;
  use: ColumnUse;
  samples: string[];
}

export interface RosterFile extends Listing, Omit<RosterTable, 'rows' | 'fixedUses'> {
  /** Empty where the format leaves no doubt. */
  columns: ShownColumn[];
}

const VALUES_TO_JUDGE_BY = 200;
const SAMPLES = 3;
const SAMPLE_LENGTH = 60;

export function refuseLargeRoster(bytes: number): void {
  if (bytes > limits.rosterBytes)
    throw new TooLarge(`A roster file can have at most ${limits.rosterBytes / 1024 / 1024} MB`);
}

/** The people in a file, the rows that are left out, and what was guessed on the way. */
export function readRoster(file: Buffer, corrections: Corrections = {}): RosterFile {
  refuseLargeRoster(file.length);
  const { rows: read, fixedUses, ...table } = readTable(file, corrections);
  if (read.length === 0) throw new Invalid('The file is empty');
  if (fixedUses) return { ...table, columns: [], ...peopleIn(read, fixedUses, false) };

  const all = table.format === 'csv' ? read.map((row) => ({ ...row, cells: row.cells.map(unguard) })) : read;
  const header = findHeader(all);
  const rows = header ? all.slice(all.indexOf(header) + 1) : all;
  if (rows.length === 0) throw new Invalid('The file has headings, but no people under them');

  const slipped = table.format === 'csv' ? slippedRows(header, rows) : new Set<Row>();
  const columns = columnsOf(
    header,
    rows.filter((row) => !slipped.has(row)),
  );
  const exported = header && exportUses(header.cells);
  const uses = corrections.columns ?? exported ?? guessUses(columns);
  if (!columns.some((_, index) => uses[index] === 'email' || uses[index] === 'username'))
    throw noAddresses(rows);
  return {
    ...table,
    columns: columns.map((column, index) => shown(column, uses[index] ?? 'unused')),
    ...peopleIn(rows, uses, exported !== undefined, slipped),
  };
}

function columnsOf(header: Row | undefined, rows: Row[]): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0);
  return Array.from({ length: width }, (_, index) => {
    const values: string[] = [];
    for (const { cells } of rows) {
      const value = cells[index]?.trim();
      if (value && values.push(value) === VALUES_TO_JUDGE_BY) break;
    }
    return { heading: header?.cells[index]?.trim() || null, values };
  });
}

function shown({ heading, values }: Column, use: ColumnUse): ShownColumn {
  const short = (text: string): string => storable(text.slice(0, SAMPLE_LENGTH));
  return {
    heading: heading && short(heading),
    use,
    samples: isSecretHeading(heading)
      ? []
      : values.slice(0, SAMPLES).map((value) => short(sampleOf(value, use))),
  };
}

function noAddresses(rows: Row[]): Invalid {
  return new Invalid(
    rows.some(({ cells }) => cells.some(addressIn))
      ? 'The file has no e-mail column that is chosen for the students. Say which column holds their addresses.'
      : 'The file has no e-mail column. Each person needs an address, so add a column that has them.',
  );
}
