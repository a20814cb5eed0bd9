import { formatCount } from '@chalkpost/contract';

const MOST_LISTED = 20;

/** A lost folder is one fault for each file, and the first few say as much as all. */
export function listFaults(faults: string[]): string[] {
  const more = faults.length - MOST_LISTED;
  return more > 1 ? [...faults.slice(0, MOST_LISTED), `And ${formatCount(more)} more.`] : faults;
}
