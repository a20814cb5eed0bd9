import { composed } from '@chalkpost/contract';
import { ANY_LINK, type Link, type PersonalLinks } from './links';
import { destinationOf } from './rewritten-links';

/** A line in the form in which it is compared. Capitals, signs and spaces count, since each may be an answer. */
export interface Wording {
  /** With `LINK` in place of each link and the spaces around it. */
  text: string;
  /** By their offsets in the text. */
  links: Map<number, Link>;
}

export const LINK = '\uFFFC';
/** Markdown's, which a mail client may show in part or not at all. */
export const EMPHASIS = '*_`~';
/** What each mail client draws for an `<hr>` differs, and is longer than anyone types. */
export const RULE = '-'.repeat(40);

const LIST_MARKER = /(?:[-*+•·◦▪‣]|(\d{1,4})[.)])(?: |$)/y;

export function wordingOf(line: string, personal: PersonalLinks): Wording {
  const links = new Map<number, Link>();
  if (/^[-_]{30,}$/.test(line)) return { text: RULE, links };
  const source = composed(line);
  let [text, from, previous] = ['', 0, ''];
  for (const found of source.matchAll(ANY_LINK)) {
    const url = found.slice(1).find(Boolean) ?? '';
    const { link, rest } = personal.read(url, url !== found[0]);
    const between = source.slice(from, found.index);
    const words = text.endsWith(LINK) ? between.trim() : between.trimEnd();
    const label = words === '' ? previous : destinationOf(words.slice(words.lastIndexOf(' ') + 1)).address;
    from = found.index + found[0].length;
    text += words;
    // Mail clients make links of addresses and numbers, and then write each of them twice.
    if (link.isBracketed && (url.startsWith('tel:') || (label && label === link.address))) continue;
    links.set(text.length, link);
    text += LINK + rest;
    previous = link.address ?? '';
  }
  return { text: text + (text.endsWith(LINK) ? source.slice(from).trim() : source.slice(from)), links };
}

/** The list bullet or number at that offset. All bullets have the same name. */
export function markerAt(text: string, at: number): { name: string; length: number } | undefined {
  LIST_MARKER.lastIndex = at;
  const found = LIST_MARKER.exec(text);
  return found ? { name: found[1] ?? 'bullet', length: found[0].length } : undefined;
}

/** What all forms of a line have in common, by which it is looked up. */
export function keyOf(text: string): string {
  return text.replace(/[ *_`~\uFFFC]/g, '') || text;
}
