import type { Recognizer } from './our-words';

const LONGEST = 400;

const WROTE =
  /wrote|writes|schrieb|a écrit|escribió|va escriure|escreveu|ha scritto|schreef|geschreven|skrev|kirjoitti|napisał|pisze|napsal|napísal|írta|a scris|έγραψε|пишет|написа|yazdı/i;
const TIME = /\d[:.h]\d\d/;
const YEAR = /\b20\d\d\b|\d[./-]\d\d?[./-]\d\d\b/;
const ADDRESS = /\S@\S/;

/** How many of the last lines say "On Monday, Ada wrote:". Gmail wraps that, so it may be up to three. */
export function attributionLength(lines: string[]): number {
  if (!/[:：]$/.test(lines.at(-1)?.trim() ?? '')) return 0;
  let found = 0;
  for (let count = 1; count <= Math.min(3, lines.length); count++) {
    const [first = '', ...rest] = lines.slice(-count);
    const text = [first, ...rest].join(' ');
    if (first.trim() === '' || text.length > LONGEST) break;
    const isDated = YEAR.test(text) && (TIME.test(text) || WROTE.test(text));
    if (isDated && (WROTE.test(text) || ADDRESS.test(text))) return count;
    if (count === 1 && WROTE.test(text) && ADDRESS.test(text)) found = 1;
  }
  return found;
}

const FROM =
  /^[ *]{0,4}(from|von|de|da|van|från|fra|frá|lähettäjä|od|feladó|de la|από|от|від|kimden|gönderen) ?\*?:/i;
const FIELD = /^[ *]{0,4}\p{L}[\p{L} -]{0,24}\*?:/u;
/** A rule, with or without "Original Message" in it. */
const RULE = /^ {0,4}(_{10,}|-{10,}|-{2,10} ?\p{L}[\p{L} '’-]{5,40} ?-{2,10})\s*$/u;
const MOST_FIELDS = 10;

export interface Span {
  start: number;
  /** The line after its last. */
  end: number;
}

/**
 * Outlook and many phones mark no line as quoted, and put "From: … Subject: …" above the old message.
 * It must name the homework or our subject, since a student may be asked to write a mail of their own.
 */
export function headerBlocks(lines: string[], ours: Recognizer): Span[] {
  const blocks: Span[] = [];
  for (let index = 0; index < lines.length; index++) {
    // Samsung's mail puts the rule and all the fields on one line.
    const line = (lines[index] ?? '').replace(/^-{8} [\p{L} '’]{5,40} -{8} ?(?=\S)/u, '');
    if (!FROM.test(line)) continue;
    const next = lines.slice(index, index + MOST_FIELDS);
    const blank = next.findIndex((text) => text.trim() === '');
    const fields = blank < 0 ? next : next.slice(0, blank);
    const text = fields.map((field) => field.slice(0, 2 * LONGEST)).join(' ');
    const hasFields = fields.filter((field) => FIELD.test(field)).length >= 3 || ADDRESS.test(line);
    if (!hasFields || !TIME.test(text) || !ours.namesSubject(text)) continue;
    const above = lines[index - 1]?.trim() === '' ? index - 2 : index - 1;
    blocks.push({ start: RULE.test(lines[above] ?? '') ? above : index, end: index + fields.length });
    index += fields.length - 1;
  }
  return blocks;
}
