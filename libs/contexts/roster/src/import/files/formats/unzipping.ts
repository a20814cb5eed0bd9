import { unzipper } from '@chalkpost/files';
import { Invalid } from '@chalkpost/rules';

/** Twice what 10,000 people in 30 columns take. */
const MOST_MEGABYTES = 32;
const DAMAGED = 'The workbook is damaged. Open it, and save it again as .xlsx or CSV.';

/** Returns a function that extracts parts by name. All its calls share one size limit. */
export function partsReader(file: Buffer): (wanted: string[]) => Map<string, Buffer> {
  const unzip = unzipper(file, MOST_MEGABYTES, {
    tooManyFiles: 'The workbook has too many parts to read.',
    tooLarge: `A workbook can unpack to at most ${MOST_MEGABYTES} MB. Save the sheet with the people as CSV.`,
    damaged: DAMAGED,
  });
  return (wanted) => {
    const names = new Set(wanted);
    return unzip((name) => names.has(name));
  };
}

export function damagedWorkbook(): Invalid {
  return new Invalid(DAMAGED);
}
