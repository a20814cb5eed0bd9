import { isDate, isDateWord, withPlainDigits, wordsIn } from './dates';
import type { Line } from './lines';
import { isMailbox } from './mailboxes';

const LONGEST = 400;
const MOST_LINES = 4;
const MOST_WORDS = 32;
/** No mail client wraps a line that, with its next word, is shorter than this. */
const NARROWEST = 40;

const WROTE =
  /wrote|writes|written|schrieb|a écrit|escribió|va escriure|escreveu|ha scritto|schreef|geschreven|geschrieben|skrev|skrifaði|kirjoitti|kirjutas|rašė|rakstīja|napisa|pisze|napsal|napísal|írta|a scris|έγραψε|пишет|пише|написа|yazdı|menulis|đã viết|写道|寫道|書きました|작성|כתב|كتب|เขียนว่า|लिखा/i;
export const TIME = /\d[:.h]\d\d/;
export const ADDRESS = /[^\s@]@[^\s@]/;
const YEAR = /(?<!\d)(19|20)\d\d(?!\d)|\d[./-]\d\d?[./-]\d\d\b/;
const NUMERIC_DATE = /^\d{1,4}(?:[./-] ?\d\d?[./-] ?\d|[年년])/;
/** Zoho ends with a rule, and Gmail in some languages with the address. */
const ENDING = /([:：]|--|작성|wrote|@[\w.-]{1,100}>)$/;
/** Gmail has also written no verb, and then the offset marks the line as a program's. */
const STAMP = /^\d{4}-\d\d-\d\d \d\d?:\d\d GMT[+-]\d\d:\d\d \p{L}/u;
/** Matches text after the attribution's colon or rule, which the sender must have typed. */
const GOES_ON = /(?<!mailto|\d)[:：].|\d[:：]\D|\p{L} -{3,}[^-]/u;

const VERB = new RegExp(
  String.raw`(?<![\p{sc=Latin}\p{sc=Cyrillic}])(?:${WROTE.source})(?:[łlл][aoаи]?|в)?(?:\(\p{L}{1,2}\)|/-?[aа])?(?![\p{sc=Latin}\p{sc=Cyrillic}])`,
  'iu',
);
/** What some languages put around the name and the verb. */
const FILLERS =
  /(?<=^| )(hat|heeft|het volgende(?: geschreven)?|følgende|följande|folgendes|пользователь|користувач|от|użytkownik|odesílatel|uživatel|používateľ|kontakt|tarihinde|şunu|şunları|ezt|ο\/η|מאת|ने|تمت كتابة ما يلي بواسطة)(?= |$)|님이|さんは|のメール/gi;

/** Where "On Monday, Ada wrote:" begins, if it ends on the line `last`. Gmail wraps it. */
export function attributionEndingAt(lines: Line[], last: number, sender?: string): number | undefined {
  const end = withPlainDigits(lines[last]?.text ?? '');
  if (STAMP.test(end) && end.length <= LONGEST) return last;
  if (!ENDING.test(end)) return undefined;
  if (/\p{L}/u.test(end) && !WROTE.test(end) && !ADDRESS.test(end) && !/^écrit|\d:\d\d/.test(end))
    return undefined;
  let [text, byName] = ['', undefined as number | undefined];
  for (let first = last; first > last - MOST_LINES; first--) {
    const line = withPlainDigits(lines[first]?.text ?? '');
    if (!line || line.length + text.length > LONGEST) break;
    // Wrapping may leave only the name on the last line. But a whole sentence above it was typed by the
    // student.
    if (byName !== undefined && !/(\p{Lu}\S*[^\s.!?]|[\d,<("])$/u.test(line)) break;
    const isWrapped = text === '' || line.length + (text.split(' ', 1)[0]?.length ?? 0) >= NARROWEST;
    text = `${line} ${text}`.trim();
    if (GOES_ON.test(text)) break;
    if (!isWrapped) continue;
    const bare = text.replace(/^-{2,} ?/, '');
    const isSigned = WROTE.test(bare) || ADDRESS.test(bare);
    if (isSigned && beginsWithDate(bare) && (YEAR.test(bare) || TIME.test(bare))) return first;
    if (byName === undefined && !text.endsWith('>') && beginsWithName(bare, sender)) {
      if (YEAR.test(bare)) return first;
      byName = first;
    }
  }
  return byName;
}

/** Whether the text has at most a date, a sender and a verb. Anything more was typed by the student. */
export function isOnlyAttribution(text: string, names: string[]): boolean {
  const words = text
    .replace(/^-{2,} ?| ?(-{2,}|[:：])$/g, '')
    .replace(VERB, ' ')
    .replace(FILLERS, ' ')
    .replace(/[、，]/g, ', ')
    .split(' ')
    .filter(Boolean);
  if (words.length > MOST_WORDS) return false;
  const part = (from: number, to?: number): string =>
    words
      .slice(from, to)
      .join(' ')
      .replace(/ ?[,،]$/, '');
  const isWhen = (date: string): boolean => isDate(date.replace(/^\((.*)\)$/, '$1'));
  return words.some((_, at) => {
    const [before, after] = [part(0, at), part(at)];
    return (
      (isMailbox(after, names) && (at === 0 || isWhen(before))) || (isMailbox(before, names) && isWhen(after))
    );
  });
}

/** What has been typed in front of an attribution makes it the student's line. */
function beginsWithDate(text: string): boolean {
  const at = text.search(/\d/);
  const lead = wordsIn(text.slice(0, at));
  if (at < 0 || !/^(\p{L}[\p{L}\p{M} .,،׳-]*)?$/u.test(text.slice(0, at)) || !lead.every(isDateWord))
    return false;
  const [, month] = /^\d\d?\.? (\p{L}{3,})\.?,? \d{4}/u.exec(text) ?? [];
  return (
    lead.length > 0 || NUMERIC_DATE.test(text) || (month !== undefined && isDateWord(month.toLowerCase()))
  );
}

function beginsWithName(text: string, sender?: string): boolean {
  const verb = text.search(WROTE);
  if (verb < 1 || !(ADDRESS.test(text) || (YEAR.test(text) && TIME.test(text)))) return false;
  const [name = ''] = text
    .slice(0, verb)
    .replaceAll('"', '')
    .split(/[<(]|\S+@/, 1);
  if (sender && name.includes(sender)) return name.startsWith(sender);
  return /^[\p{L}\p{M} .,'’-]*$/u.test(name) && wordsIn(name).length <= 4 && !wordsIn(name).includes('on');
}
