import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';

const latin = (...alphabets: string[]): RegExp =>
  new RegExp(`^(${alphabets.map((letters) => `[a-z’${letters}]+`).join('|')})$`, 'iu');
const script = (...names: string[]): RegExp =>
  new RegExp(`^[${names.map((name) => `\\p{scx=${name}}`).join('')}]+$`, 'u');

const western = latin('àâæçéèêëîïôœùûüÿ', 'äöüßé', 'áéíóúñüç', 'áàâãçéêíóôõú', 'àèéìíòóùú', 'åäöæøéšž');
const central = latin('ąćęłńóśźż', 'áäčďéěíĺľňóôřšťúůýž', 'áéíóöőúüű', 'ăâîşţ', 'čćđšž');

/** What a word looks like in the languages of each encoding that has no mark of its own. */
const words = {
  'windows-1252': western,
  'windows-1250': central,
  'windows-1251': script('Cyrillic'),
  'windows-1253': script('Greek'),
  'windows-1254': latin('çğıİöşüâ'),
  'windows-1255': script('Hebrew'),
  'windows-1256': script('Arabic'),
  'windows-1257': latin('ąčęėįšųūž', 'āčēģīķļņšūž'),
  'iso-8859-2': central,
  macintosh: western,
  cp850: western,
  'koi8-r': script('Cyrillic'),
  shift_jis: script('Han', 'Hiragana', 'Katakana'),
  gb18030: script('Han'),
  big5: script('Han'),
  'euc-kr': script('Hangul'),
};
type Legacy = keyof typeof words;
const legacy = Object.keys(words) as Legacy[];

export const encodings = ['utf-8', 'utf-16le', 'utf-16be', ...legacy] as const;
export type Encoding = (typeof encodings)[number];

const SAMPLE_BYTES = 32 * 1024;
/** chardet names the ISO sibling unless it meets one of the few bytes that only Windows has. */
const siblings: Record<string, Legacy | undefined> = {
  'iso-8859-2': 'windows-1250',
  'iso-8859-7': 'windows-1253',
  'iso-8859-8': 'windows-1255',
  'iso-8859-9': 'windows-1254',
};

export function decode(file: Buffer, encoding: Encoding): string {
  return iconv.decode(file, encoding);
}

export function guessEncoding(file: Buffer): Encoding {
  const [first, second, third] = file;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows in the zero half of each "@".
  if (file.includes(0)) {
    const start = file.subarray(0, SAMPLE_BYTES);
    const signs = (encoding: Encoding): number => decode(start, encoding).split('@').length - 1;
    const wide = signs('utf-16be') > signs('utf-16le') ? 'utf-16be' : 'utf-16le';
    if (signs(wide) * 2 > signs('utf-8')) return wide;
  }
  if ((first === 0xef && second === 0xbb && third === 0xbf) || isUtf8(file)) return 'utf-8';
  const start = Math.max(file.findIndex((byte) => byte > 0x7f) - 100, 0);
  return guessLegacy(file.subarray(start, start + SAMPLE_BYTES));
}

/**
 * chardet goes by the commonest syllables of prose, and a short list of names has too few. So the encoding wins
 * that spells the fewest impossible words. Among equals the commonest comes first, and then chardet's order.
 */
function guessLegacy(sample: Buffer): Legacy {
  const ranked = analyse(sample).flatMap(({ name }) => {
    const known = name.toLowerCase();
    return siblings[known] ?? legacy.find((encoding) => encoding === known) ?? [];
  });
  const candidates = [...new Set<Legacy>(['windows-1252', ...ranked, ...legacy])];
  const faults = candidates.map((encoding) => shareOfOddWords(decode(sample, encoding), words[encoding]));
  return candidates[faults.indexOf(Math.min(...faults))] ?? 'windows-1252';
}

function shareOfOddWords(text: string, word: RegExp): number {
  const foreign = text.split(/[^a-zA-Z\P{ASCII}]+|[\s–—“”«»€…]/u).filter((found) => /\P{ASCII}/u.test(found));
  const isOdd = (found: string): boolean =>
    !word.test(found) || /\p{Ll}(?=\P{ASCII})\p{Lu}|^\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}|[À-ÿ]{4}/u.test(found);
  return foreign.filter(isOdd).length / Math.max(foreign.length, 1);
}
