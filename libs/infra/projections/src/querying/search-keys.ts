// An n-gram index without pg_trgm, which the embedded database lacks. A row stores a hash of each run of up to three
// characters in its text. A built-in GIN index finds the rows that have all of a search's hashes, and the text then decides.
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { parameterOfBoth, type Argument } from './compiled-once';
import type { Condition } from './conditions';
import { phraseOf, termsOf, WORD_BREAK, type Closeness } from './search-terms';

const GRAM = 3;
const MOST_ASKED = 12;
const wordBreak = new RegExp(WORD_BREAK);

/** Every search reads all pending entries, so their list is kept short. */
export function searchKeyIndex(table: string, keys: string): string {
  return `create index on ${table} using gin ((${keys})) with (gin_pending_list_limit = 64)`;
}

/** `searchText` must have been through `fold`. The teacher is hashed in, so other workspaces' rows cost nothing. */
export function searchKeysOf(teacher: string, searchText: string): number[] {
  const grams = new Set(
    searchText
      .split('\n')
      .filter(Boolean)
      .map((line) => `= ${line}`),
  );
  for (const word of searchText.split(/\s+/))
    for (let start = 0; start < word.length; start++)
      for (let end = start + 1; end <= Math.min(start + GRAM, word.length); end++) {
        const gram = word.slice(start, end);
        grams.add(gram);
        if (start === 0 || wordBreak.test(word.charAt(start - 1))) grams.add(`^ ${gram}`);
      }
  const seed = hash(teacher);
  return [...grams].map((gram) => hash(gram, seed));
}

/** True for every row that `matchesTerms` or `matching` accepts, and for few others. */
export function hasSearchKeys(
  searchKeys: Expression<number[] | null>,
  access: Argument<Access>,
  search: Argument<string>,
  closeness: Closeness = 'anywhere',
): Condition {
  const keys = parameterOfBoth(access, search, ({ workspace }: Access, text: string) =>
    gramsAsked(text, closeness).map((gram) => hash(gram, hash(workspace))),
  );
  return sql`(${searchKeys} @> ${keys}::integer[])`;
}

function gramsAsked(search: string, closeness: Closeness): string[] {
  if (closeness === 'exact') return [`= ${phraseOf(search)}`];
  const terms = termsOf(search);
  const starts = closeness === 'word-start' ? terms.map((term) => `^ ${term.slice(0, GRAM)}`) : [];
  const inside = terms.flatMap((term) =>
    Array.from({ length: Math.max(term.length - GRAM + 1, 1) }, (_, start) =>
      term.slice(start, start + GRAM),
    ),
  );
  return [...starts, ...inside].slice(0, MOST_ASKED);
}

/** FNV-1a, in 32 bits. */
function hash(text: string, seed = 0x811c9dc5): number {
  let value = seed;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value | 0;
}
