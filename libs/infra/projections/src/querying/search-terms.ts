import { sql, type Expression } from 'kysely';
import { parameter, type Argument } from './compiled-once';
import type { Condition } from './conditions';
import { fold } from './search';

/**
 * How closely a text matches a search. Each includes those before it: one of the text's lines is the search,
 * every term starts a word, or every term is somewhere in it.
 */
export const closenesses = ['exact', 'word-start', 'anywhere'] as const;
export type Closeness = (typeof closenesses)[number];

/** Spelled out, since what Postgres counts as a letter depends on its locale. JavaScript reads it alike. */
export const WORD_BREAK = '[\\u0001-\\u002f\\u003a-\\u0040\\u005b-\\u0060\\u007b-\\u007f«»‘’‚“”„–—]';

/** Postgres keeps 32 compiled patterns, and past that would compile each again for every row. */
const MOST_PATTERNS = 12;

export function phraseOf(search: string): string {
  return fold(search).trim().replace(/\s+/g, ' ');
}

/** Also split at commas and apostrophes, so that `O’Brien, Mia` finds `Mia O'Brien`. */
export function termsOf(search: string): string[] {
  const phrase = phraseOf(search);
  const terms = phrase.split(/[ ,'’]/).filter(Boolean);
  return terms.length > 0 ? [...new Set(terms)] : [phrase];
}

/** `searchText` must have been through `fold`. No character of the search has a special meaning. */
export function matchesTerms(
  searchText: Expression<string | null>,
  search: Argument<string>,
  closeness: Closeness,
): Condition {
  if (closeness === 'exact') {
    const line = parameter(search, (text: string) => `\n${phraseOf(text)}\n`);
    return sql`(strpos(chr(10) || ${searchText} || chr(10), ${line}) > 0)`;
  }
  const anywhere: Condition = sql`(${searchText} like all (${parameter(search, containing)}::text[]))`;
  if (closeness === 'anywhere') return anywhere;
  return sql`(${anywhere} and ${searchText} ~ all (${parameter(search, startingWords)}::text[]))`;
}

function containing(search: string): string[] {
  return termsOf(search).map((term) => `%${term.replace(/[%_\\]/g, '\\$&')}%`);
}

function startingWords(search: string): string[] {
  return termsOf(search)
    .slice(0, MOST_PATTERNS)
    .map((term) => `(?:^|${WORD_BREAK})${term.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}`);
}
