const HIDDEN = '[token hidden]';

/** Where a mail client has wrapped a long line, in a quotation or in quoted-printable too. */
const WRAP = String.raw`(?:[ =]?\r?\n[> \t]{0,20})?`;
const run = (letters: string, count: number): string => `(?:${WRAP}${letters}){${count}}`;

/**
 * Recognises a token by its shape and not by the URL around it, which link scanners rewrite. A token starts
 * with the version and the purpose, and has the generation's zero bytes after the ids. It ends with the
 * signature, so the whole of it must be removed.
 */
const tokenOf = (letter: string): string =>
  `A${run('Q', 1)}${run('[A-P]', 1)}${run(letter, 43)}${run('A', 2)}${run(letter, 24)}`;
const escaped = (sign: string): string => `${sign}${WRAP}(?:2${WRAP}[Dd]|5${WRAP}[Ff])`;
const LINK = new RegExp(tokenOf(`(?:[\\w-]|${escaped('%(?:25)?')})`), 'g');
/** Proofpoint writes "/" as "_", and so "-" as "-2D" and "_" as "-5F". */
const PROOFPOINT_LINK = new RegExp(
  `(?<=_${WRAP}s${WRAP}_${WRAP})${tokenOf(`(?:[A-Za-z\\d]|${escaped('-')})`)}`,
  'g',
);
const REPLY_ADDRESS = new RegExp(
  `(?<=\\+|%2B)${run('a', 1)}${run('[e-h]', 1)}${run('[a-z2-7]', 40)}(?=${WRAP}(?:@|%40))`,
  'gi',
);

/** Takes the tokens of students' links and reply addresses out of a text, since whoever has one can act as the student. */
export function hideTokens(text: string): string {
  return text.replace(PROOFPOINT_LINK, HIDDEN).replace(LINK, HIDDEN).replace(REPLY_ADDRESS, HIDDEN);
}
