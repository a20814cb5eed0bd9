import { isEmail } from 'class-validator';

/** What a word processor or a phone makes of an apostrophe, a hyphen and a quotation mark. */
const APOSTROPHE = /[‘’‚‛ʼʻ′´]/g;
const HYPHEN = /[\u2010-\u2015\u2212]/g;
const QUOTE = /[“”„«»]/g;
/** Text that is copied from a PDF has "fi" as one letter, and East Asian keyboards type wide letters and signs. */
const LOOKALIKE = /[\uFB00-\uFB06\uFF01-\uFF5E]/g;

/**
 * The standard allows quoted addresses with commas and spaces in them, and typographic signs. In a teacher's
 * list they are typos.
 */
export function isAddress(text: string): boolean {
  return (
    text.includes('@') && !/["\s\p{C}\uFFFD]/u.test(text) && straightened(text) === text && isEmail(text)
  );
}

function straightened(text: string): string {
  return text
    .replace(APOSTROPHE, "'")
    .replace(HYPHEN, '-')
    .replace(QUOTE, '"')
    .replace(LOOKALIKE, (sign) => sign.normalize('NFKC'));
}

/** Longer text is prose that mentions an address. */
const LONGEST_CELL = 1_000;
const INVISIBLE = /\p{Cf}/gu;

/** The first address of a cell, which may also be `Name <address>`, a `mailto:` link or a list. */
export function addressIn(cell: string): string | undefined {
  if (cell.length > LONGEST_CELL || !/[@＠]/.test(cell)) return undefined;
  const text = straightened(cell.replace(INVISIBLE, '')).trim();
  if (isAddress(text)) return text;
  const first = /<([^<>@]*@[^<>]*)>/.exec(text)?.[1] ?? firstOfList(text);
  const address = first
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^mailto:/i, '');
  return isAddress(address) ? address : undefined;
}

/** "ana@example,com" is a typo and not a list, so every item must be an address. */
function firstOfList(text: string): string {
  const items = text.split(/[,;\s]+|:::/).filter(Boolean);
  return items.every((item) => item.includes('@')) ? (items[0] ?? '') : '';
}

/** The name of a `Name <address>` cell. */
export function nameBeside(cell: string): string {
  const name = cell.slice(0, Math.max(cell.indexOf('<'), 0)).trim();
  return name.replace(/^["'“‘„](.*)["'”’“]$/, '$1');
}
