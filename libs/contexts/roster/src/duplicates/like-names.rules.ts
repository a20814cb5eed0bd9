/** Letters that are typed as their plain look-alikes, but that Unicode does not take apart. */
const plainLetters: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** The cost of a comparison is quadratic in this. */
const MOST_WORDS = 6;

export interface Name {
  words: string[];
  /** "Student 1" and "Student 2" are one letter apart, and are two people. */
  numbers: string;
}

export function nameOf(fullName: string): Name {
  // "Lee, Mia" is Mia Lee.
  const parts = partsOf(fullName.split(',').reverse().join(' '));
  const words = parts.filter((part) => !isNumber(part));
  return {
    words: words.length > MOST_WORDS ? [...words.slice(0, MOST_WORDS - 1), ...words.slice(-1)] : words,
    numbers: parts.filter(isNumber).join(' '),
  };
}

/** The same but for case, accents, punctuation, the order of the words, or a middle name. */
export function isSameName(one: Name, other: Name): boolean {
  if (one.numbers !== other.numbers || one.words.length === 0) return false;
  return one.words.join('') === other.words.join('') || pairsUp(one, other, 2, (a, b) => a === b);
}

/** Like `isSameName`, but also allows a typo, an initial or a short form. */
export function isLikeName(one: Name, other: Name): boolean {
  return isSameName(one, other) || (one.numbers === other.numbers && pairsUp(one, other, 1, isLikeWord));
}

export function hasSameFirstName(one: Name, other: Name): boolean {
  return one.numbers === other.numbers && one.words.length > 0 && one.words[0] === other.words[0];
}

/**
 * Siblings' names can be as alike as one child's two spellings: Li Wei and Li Na share a family name, and Daniel and
 * Daniela differ by a last vowel.
 */
export function mayBeSiblings(one: Name, other: Name): boolean {
  const stemOf = ({ words: [first = ''] }: Name): string => first.replace(/[aeio]$/, '');
  if (isSameName(one, other)) return false;
  return !isLikeName(one, other) || (!hasSameFirstName(one, other) && stemOf(one) === stemOf(other));
}

/** Equal for "7b" and "7 B", and for "Year 7, Set 1" and "year 7 set 1". */
export function groupNameKey(name: string): string {
  return partsOf(name).join(' ') || name;
}

/** Numbers and short words must be equal, since they are what tells 7A from 7B. */
export function isLikeGroupName(one: string, other: string): boolean {
  const [ours, theirs] = [groupNameKey(one).split(' '), groupNameKey(other).split(' ')];
  const isSlip = (word: string, counterpart = ''): boolean =>
    !isNumber(word) && Math.min(word.length, counterpart.length) >= 4 && isOneEditApart(word, counterpart);
  return (
    ours.length === theirs.length &&
    ours.every((word, index) => word === theirs[index] || isSlip(word, theirs[index]))
  );
}

function partsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’‘`ʼ]/g, '')
    .replace(/[ßæœøłđı]/g, (letter) => plainLetters[letter] ?? letter);
  return plain.match(/[\p{L}\p{M}]+|\p{N}+|[+#]+/gu) ?? [];
}

function isNumber(part: string): boolean {
  return /^\p{N}/u.test(part);
}

/** Whether each word of the shorter name has a word of its own in the longer. */
function pairsUp(one: Name, other: Name, fewest: number, fits: (a: string, b: string) => boolean): boolean {
  const [short, long] = one.words.length <= other.words.length ? [one, other] : [other, one];
  if (short.words.length < fewest) return false;
  const free = [...long.words];
  const takes = (word: string, test: typeof fits): boolean => {
    const index = free.findIndex((candidate) => test(word, candidate));
    if (index !== -1) free.splice(index, 1);
    return index !== -1;
  };
  return short.words.filter((word) => !takes(word, (a, b) => a === b)).every((word) => takes(word, fits));
}

function isLikeWord(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  // One character of a Chinese, Japanese or Korean name is a whole syllable, and siblings differ by no more.
  if (/[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(short)) return short === long;
  return (short.length !== 2 && long.startsWith(short)) || (long.length >= 4 && isOneEditApart(short, long));
}

/** One letter is added, dropped or changed, or two have changed places. */
function isOneEditApart(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;
  if (short.length < long.length) return short.slice(at) === long.slice(at + 1);
  const swapped = short[at] === long[at + 1] && short[at + 1] === long[at];
  return short.slice(at + (swapped ? 2 : 1)) === long.slice(at + (swapped ? 2 : 1));
}
