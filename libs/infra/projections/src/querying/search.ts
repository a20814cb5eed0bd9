import { sql, type Expression } from 'kysely';
import { parameter, type Argument } from './compiled-once';
import type { Condition } from './conditions';

/** Letters that people search for by their plain look-alikes, but that Unicode does not take apart. */
const plainLetters: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

/** Without case and accents. Done here so that every database, in any locale, gives the same answers. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđıς]/g, (letter) => plainLetters[letter] ?? letter);
}

/** Unique, and short enough for an index whatever the name unfolds to. */
export function nameKey(name: string, id: string): string {
  return `${[...fold(name)].slice(0, 100).join('')}\u0001${id}`;
}

/** `searchText` must have been through `fold`. */
export function matching(searchText: Expression<string>, search?: Argument<string>): Condition {
  return search ? sql`strpos(${searchText}, ${parameter(search, fold)}) > 0` : sql`true`;
}
