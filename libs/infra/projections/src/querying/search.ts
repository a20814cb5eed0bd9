import { sql, type RawBuilder } from 'kysely';
import { when } from './paging';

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

export function matching(column: string, search?: string): RawBuilder<unknown> {
  return when(search, (words) => sql`strpos(${sql.raw(column)}, ${fold(words)}) > 0`);
}
