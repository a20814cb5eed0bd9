import { composed } from '@chalkpost/contract';
import { fractionText } from './fraction.rules';
import { readNumber, type TypedNumber } from './read-number.rules';

export type Verdict = 'right' | 'wrong' | 'unsure';

const MOST_TYPOS = 3;
const SMALL_WORDS = new Set(['a', 'an', 'the', 'and', 'or', 'of']);
/** It is also tried on text without spaces, so it cannot ask for whole words. */
const NUMBER_WORD =
  /zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|teen|(?:twen|thir|for|fif)ty|hundred|thousand|million|half|first|second|third|fifth|ninth|twelfth|quarter/;
const NUMBER_IN_WORDS = new RegExp(
  String.raw`\b(?:${NUMBER_WORD.source}|\w{3,5}teen|(?:six|seven|eigh|nine)ty)(?:th)?s?\b`,
  'i',
);
/** Cyrillic and Greek letters, and the Latin ones that they or their capitals look like. */
const LOOKALIKES = { foreign: 'авекмнорстухіαβεζηικμνορτυχ', latin: 'abekmhopctyxiabezhikmnoptyx' };

/** Judges only the answer's plain text, so that answers which share a row at the desk share a verdict. */
export function checkText(accepted: string[], typed: string): Verdict {
  const answer = plainText(typed);
  if (accepted.some((key) => plainText(key) === answer)) return 'right';
  const near = { text: answer, letters: lettersOf(answer), number: readNumber(answer) };
  return accepted.some((key) => isNearMiss(near, key)) ? 'unsure' : 'wrong';
}

/** The text without its case, spacing and final stop. A space between two digits stays, as "1 2" is not "12". */
export function plainText(typed: string): string {
  return composed(
    typed
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[‘’‚‛ʼ´`]/g, "'")
      .replace(/[“”„‟]/g, '"')
      .replace(/[‐‑‒–—−]/g, '-')
      // Normalizing a long run of combining marks takes quadratic time. No script has more than 30.
      .replace(/(\p{M}{30})\p{M}+/gu, '$1')
      // Powers, indices and fractions keep their form, as 2² is not 22.
      .replace(/[^\p{No}\p{Lm}]+/gu, (run) => run.normalize('NFKC'))
      // Going through upper case joins ß with ss, and the Turkish ı with i.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replace(/i\u0307/g, 'i')
      .replace(/\s+/g, ' ')
      .replace(/(?<!\p{Nd}) | (?!\p{Nd})/gu, '')
      .replace(/ς/g, 'σ')
      .replace(/(?<=.)[.。।۔]$/u, ''),
  );
}

function isNearMiss(answer: { text: string; letters: string; number?: TypedNumber }, key: string): boolean {
  const keyText = plainText(key);
  const keyNumber = readNumber(keyText);
  // Against a number, other text may be that number in words or with a unit.
  if (keyNumber) return !answer.number || mayBeEqual(answer.number, keyNumber);
  if (mayBeSameAmount(answer.text, key, keyText)) return true;

  const keyLetters = lettersOf(keyText);
  if (!keyLetters) return answer.text.includes(keyText);
  const isPart = (answer.letters.length > 2 || answer.number) && keyLetters.includes(answer.letters);
  if (isPart || answer.letters.includes(keyLetters) || hasAllWords(answer.letters, key)) return true;
  const typos = keyLetters.length < 3 ? 0 : Math.min(Math.ceil((keyLetters.length - 2) / 5), MOST_TYPOS);
  return isWithinEdits(answer.letters, keyLetters, typos);
}

/** Such as "two apples" for "2 apples", or "½ m" for "0.5 m". */
function mayBeSameAmount(answer: string, key: string, keyText: string): boolean {
  const hasDigits = (text: string): boolean => /\p{N}/u.test(text);
  if (hasDigits(answer) ? NUMBER_IN_WORDS.test(key) : hasDigits(key) && NUMBER_WORD.test(answer)) return true;
  const [given, wanted] = [answer, keyText].map((text) =>
    readNumber(/\p{N}[\p{N}.,/ ]*/u.exec(text)?.[0] ?? ''),
  );
  const wordsOf = (text: string): string => text.replace(/\P{L}/gu, '');
  return Boolean(given && wanted && mayBeEqual(given, wanted)) && wordsOf(answer) === wordsOf(keyText);
}

function mayBeEqual(a: TypedNumber, b: TypedNumber): boolean {
  const values = [a.value, ...a.alternatives].map(fractionText);
  return [b.value, ...b.alternatives].some((value) => values.includes(fractionText(value)));
}

/** Without accents and punctuation, and whichever keyboard a letter was typed on. */
function lettersOf(plain: string): string {
  return plain
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[α-і]/g, (letter) => LOOKALIKES.latin[LOOKALIKES.foreign.indexOf(letter)] ?? letter);
}

function hasAllWords(letters: string, key: string): boolean {
  const words = key
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map((word) => lettersOf(plainText(word)))
    .filter((word) => word && !SMALL_WORDS.has(word));
  return words.length > 0 && words.every((word) => letters.includes(word));
}

/** An edit adds, drops or changes a letter, or swaps two. With few edits allowed, the cost is linear. */
function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const skipping = (inA: number, inB: number): boolean =>
    isWithinEdits(a.slice(at + inA), b.slice(at + inB), edits - 1);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (isSwap && skipping(2, 2));
}
