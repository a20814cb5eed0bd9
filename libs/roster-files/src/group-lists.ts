import { tidy } from './names';

/** A name in quotes, or one that runs to the next separator. Google Contacts separates with `:::`. */
const nameBefore = (signs: string): RegExp =>
  new RegExp(
    String.raw`\s*(?:"((?:[^"]|"")*)"\s*(?=[,;|\n]|$)|((?:(?!:::)[^${signs}])*))(?::::|[,;|\n]|$)`,
    'gy',
  );
const NAME = nameBefore(',;|\n');
const NAME_WITH_COMMAS = nameBefore(';|\n');
/** What address books give every contact, such as Google's "* myContacts". */
const SYSTEM_LABEL = /^(\* |myContacts$|starred$)/;
/** A part of a class, which names no group by itself: each year has its own "Set 1". */
const DIVISION = /^(set|period|section|stream|band|block|level) (\d{1,2}\p{L}?|\p{L}\d?)$/iu;
const PLACEHOLDER = /^(-+|–|—|\?+|#?n\/a|n\.a\.|none|null)$/i;

export function isPlaceholder(cell: string): boolean {
  return PLACEHOLDER.test(cell.trim());
}

/** Every separator counts, as in our own export. */
export function splitGroups(cell: string): string[] {
  return namesIn(cell, NAME);
}

/** For a column of one class a person, where "Year 7, Set 1" is one name. */
export function splitKeepingCommas(cell: string): string[] {
  return namesIn(cell, NAME_WITH_COMMAS);
}

/** For a list that somebody else wrote: "Piano, Year 7, Set 1" has two names, and so has "Set 1, Set 2". */
export function splitKeepingDivisions(cell: string): string[] {
  const joined = cell.replace(/"[^"]*"|[^,;|\n"]+(?:,[^,;|\n"]+)*/g, (run) => {
    if (run.startsWith('"')) return run;
    const parts = run.split(',');
    const isDivision = (part?: string): boolean => part !== undefined && DIVISION.test(part.trim());
    const belongs = (index: number): boolean => isDivision(parts[index]) && !isDivision(parts[index - 1]);
    return parts.map((part, index) => (index === 0 ? '' : belongs(index) ? ',' : ';') + part).join('');
  });
  return splitKeepingCommas(joined);
}

function namesIn(cell: string, pattern: RegExp): string[] {
  return [...cell.matchAll(pattern)].flatMap(([, quoted, bare = '']) => {
    if (quoted !== undefined) return quoted.replaceAll('""', '"').trim() || [];
    const name = tidy(bare);
    return name === '' || SYSTEM_LABEL.test(name) || isPlaceholder(name) ? [] : name;
  });
}

/** Quotes the names that `splitGroups` would not give back as they are. */
export function joinGroups(names: string[]): string {
  const isPlain = (name: string): boolean => !name.includes('"') && splitGroups(name)[0] === name;
  return names.map((name) => (isPlain(name) ? name : `"${name.replaceAll('"', '""')}"`)).join(', ');
}
