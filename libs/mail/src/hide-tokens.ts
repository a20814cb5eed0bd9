const HIDDEN = '[token hidden]';

/** Where a mail program has wrapped a long line, in a quotation or in quoted-printable too. */
const WRAP = String.raw`(?:[ =]?\r?\n[> \t]{0,20})?`;
const run = (letters: string, count: number): string => `(?:${WRAP}${letters}){${count}}`;

/**
 * By its shape, and not by the address around it, which link scanners rewrite. It opens with the version and the
 * purpose, and has the generation's zero bytes after the ids. The signature is its end, so all of it must go.
 */
const LINK = new RegExp(
  `A${run('Q', 1)}${run('[A-P]', 1)}${run('[\\w-]', 43)}${run('A', 2)}${run('[\\w-]', 24)}`,
  'g',
);
const REPLY_ADDRESS = new RegExp(
  `(?<=\\+|%2B)${run('a', 1)}${run('[e-h]', 1)}${run('[a-z2-7]', 40)}(?=${WRAP}(?:@|%40))`,
  'gi',
);

/** Takes the tokens of students' links and reply addresses out of a text, since whoever has one can act as the student. */
export function hideTokens(text: string): string {
  return text.replace(LINK, HIDDEN).replace(REPLY_ADDRESS, HIDDEN);
}
