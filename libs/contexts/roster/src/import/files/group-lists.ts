import { tidy } from './names';

/** A name in quotes, or one that runs to the next separator. Google Contacts separates with `:::`. */
const nameBefore = (signs: string): RegExp =>
  new RegExp(
    String.raw`\s*(?:"((?:[^"]|"")*)"\s*(?=[,;|\n]|$)|((?:(?!:::)[^${signs}])*))(:::|[,;|\n]|$)`,
    'gy',
  );
const NAME = nameBefore(',;|\n');
const NAME_WITH_COMMAS = nameBefore(';|\n');
/** What address books file contacts under by themselves, such as Google's "* myContacts". */
const SYSTEM_LABEL = new RegExp(
  `^(${[
    String.raw`\* .*|system group: .*|starred( in android)?`,
    'my ?contacts|all contacts|other contacts|meine kontakte|mes contacts|mis contactos|i miei contatti',
    'meus contatos|mijn contacten|mina kontakter|moje kontakty',
    String.raw`(imported( on)?|importiert am|importés? le|importados? el) \d.*`,
  ].join('|')})$`,
  'i',
);
/** A part of a class, which names no group by itself: each year has its own "Set 1". */
const DIVISION = /^(set|period|section|stream|band|block|level) (\d{1,2}\p{L}?|\p{L}\d?)$/iu;
const PLACEHOLDER = /^(-+|–|—|\?+|#?n\/a|n\.a\.|none|null|unknown|no e-?mail( address)?)$/i;

export function isPlaceholder(cell: string): boolean {
  return PLACEHOLDER.test(cell.trim());
}

/** Splits at every separator, as Chalkpost's own export needs. */
export function splitGroups(cell: string): string[] {
  return namesIn(cell, NAME);
}

/** For a column of one class a person, where "Year 7, Set 1" is one name. */
export function splitKeepingCommas(cell: string): string[] {
  return namesIn(cell, NAME_WITH_COMMAS);
}

/** For a list that somebody else wrote: "Piano, Year 7, Set 1" has two names, and so has "Set 1, Set 2". */
export function splitKeepingDivisions(cell: string): string[] {
  const names: string[] = [];
  let takesDivision = false;
  for (const match of cell.matchAll(NAME)) {
    const [, quoted, , separator] = match;
    const name = nameIn(match);
    const isDivision = quoted === undefined && DIVISION.test(name);
    if (isDivision && takesDivision) names.push(`${names.pop()}, ${name}`);
    else if (name) names.push(name);
    takesDivision = name !== '' && quoted === undefined && separator === ',' && !isDivision;
  }
  return names;
}

function namesIn(cell: string, pattern: RegExp): string[] {
  return [...cell.matchAll(pattern)].map(nameIn).filter(Boolean);
}

function nameIn([, quoted, bare = '']: RegExpMatchArray): string {
  if (quoted !== undefined) return quoted.replaceAll('""', '"').trim();
  const name = tidy(bare).replace(/^[, ]+|(?<![, ])[, ]+$/g, '');
  return SYSTEM_LABEL.test(name) || isPlaceholder(name) ? '' : name;
}

/** Quotes the names that a reader would not give back as they are. */
export function joinGroups(names: string[]): string {
  const isPlain = (name: string): boolean =>
    !name.includes('"') && !DIVISION.test(name) && splitGroups(name)[0] === name;
  return names.map((name) => (isPlain(name) ? name : `"${name.replaceAll('"', '""')}"`)).join(', ');
}
