import { tidy } from './names';

/** A name in quotes, or one that runs to the next separator. Google Contacts separates with `:::`. */
const NAME = /\s*(?:"((?:[^"]|"")*)"\s*(?=[,;|\n]|$)|((?:(?!:::)[^,;|\n])*))(?::::|[,;|\n]|$)/gy;
/** What Google Contacts gives every contact, such as "* myContacts". */
const SYSTEM_LABEL = /^(\* |myContacts$|starred$)/;
const PLACEHOLDER = /^(-+|–|—|\?+|#?n\/a|n\.a\.|none|null)$/i;

export function isPlaceholder(cell: string): boolean {
  return PLACEHOLDER.test(cell.trim());
}

export function splitGroups(cell: string): string[] {
  return [...cell.matchAll(NAME)].flatMap(([, quoted, bare = '']) => {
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
