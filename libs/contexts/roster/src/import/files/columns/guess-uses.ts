import { addressIn } from '../addresses';
import type { ColumnUse } from './column-uses';
import { meaningOf, type Meaning } from './headings';
import { kindOfRole } from './roles';
import { bestIdColumn } from './school-ids';

export interface Column {
  heading: string | null;
  /** Cells that are not empty, from the first rows. */
  values: string[];
}

interface Guess extends Column {
  hasAddresses: boolean;
  meaning?: Meaning;
}

const NAME = /^\p{L}[\p{L}\p{M}\s.,'’-]{1,99}$/u;
const CLASS = /^(\p{L}{2,12} )?\d{1,2} ?\p{L}$|^\p{L}{2,12} \d{1,2}$/u;
const SEX = /^((fe)?male|boy|girl|männlich|weiblich|masculino?|f[eé]m[ie]nino?|garçon|fille)$/i;

/** Guesses each column's use from its heading where possible, and otherwise from its content. */
export function guessUses(columns: Column[]): ColumnUse[] {
  const guesses = columns.map(({ heading, values }): Guess => ({
    heading,
    values,
    hasAddresses: values.some(addressIn),
    meaning: heading === null ? undefined : meaningOf(heading),
  }));
  const headless = columns.every(({ heading }) => heading === null);
  settleIds(guesses);
  settleAddresses(guesses, headless);
  settleNamedParts(guesses);
  if (having(guesses, 'role').length === 0) findRoles(guesses);
  if (!guesses.some(({ meaning }) => meaning?.endsWith('Name'))) findNames(guesses);
  if (headless) findGroups(guesses);
  return guesses.map(({ meaning }) =>
    !meaning || meaning === 'secret' || meaning === 'name' ? 'unused' : meaning,
  );
}

function settleIds(guesses: Guess[]): void {
  const headed = having(guesses, 'externalId');
  const best = bestIdColumn(headed.filter(({ hasAddresses }) => !hasAddresses));
  // To Microsoft, "UPN" is the address that one signs in with.
  for (const guess of headed) if (guess !== best) guess.meaning = guess.hasAddresses ? 'username' : 'unused';
}

function settleAddresses(guesses: Guess[], headless: boolean): void {
  for (const guess of guesses) {
    // Such as "E-mail Type" and "Parent phone".
    if (/mail$/i.test(guess.meaning ?? '') && !guess.hasAddresses) guess.meaning = 'unused';
    if (guess.meaning === 'username' && !guess.hasAddresses) guess.meaning = undefined;
  }
  if (having(guesses, 'email').length > 0) return;
  const count = ({ values }: Guess): number => values.filter(addressIn).length;
  const unnamed = guesses.filter((guess) => !guess.meaning && guess.hasAddresses);
  const fullest = Math.max(...unnamed.map(count));
  const [own, second] = unnamed.filter((guess) => count(guess) * 2 >= fullest);
  // Young children are reached through a parent.
  const email =
    own ??
    having(guesses, 'username')[0] ??
    having(guesses, 'guardianEmail')[0] ??
    guesses.find(
      (guess) => guess.meaning !== 'secret' && guess.meaning !== 'unused' && share(guess, addressIn) > 0.5,
    );
  if (email) email.meaning = 'email';
  // One address all the way down is the teacher's or the school's.
  if (headless && second && new Set(second.values).size > 1) second.meaning = 'guardianEmail';
}

function settleNamedParts(guesses: Guess[]): void {
  const has = (meaning: Meaning): boolean => having(guesses, meaning).length > 0;
  const [first] = having(guesses, 'firstName');
  const [last] = having(guesses, 'lastName');
  for (const guess of having(guesses, 'name')) {
    const part = first && last ? undefined : (first ?? last);
    const holdsPart =
      part &&
      guess.values.every(
        (value, index) =>
          value.includes(` ${part.values[index]}`) || value.startsWith(`${part.values[index]} `),
      );
    guess.meaning = !part || holdsPart ? 'fullName' : first ? 'lastName' : 'firstName';
  }
  if (!has('fullName') || (has('firstName') && has('lastName'))) return;
  for (const guess of [first, last]) if (guess) guess.meaning = 'unused';
}

/** Under a heading such as "Type" or "Status", or under none. */
function findRoles(guesses: Guess[]): void {
  const roles = guesses.find((guess) => {
    if (guess.meaning || guess.hasAddresses) return false;
    const of = (kind: string): number =>
      share(guess, (value) => !/\d/.test(value) && kindOfRole(value) === kind);
    const students = of('student');
    return students > 0 && of('adult') > 0 && students + of('adult') > 0.8;
  });
  if (roles) roles.meaning = 'role';
}

function findNames(guesses: Guess[]): void {
  const isName = (value: string): boolean => NAME.test(value);
  const wordy = guesses.filter((guess) => !guess.meaning && share(guess, isName) >= 0.6);
  // User names are in lower case, and a subject or a title is the same for many.
  const capitalised = wordy.filter((guess) => share(guess, (value) => !/^\p{Ll}+$/u.test(value)) > 0.5);
  const candidates = capitalised.length > 0 ? capitalised : wordy;
  const varied = candidates.filter(({ values }) => new Set(values).size * 2 >= values.length);
  const [one, other] = varied.length > 0 ? varied : candidates;
  if (!one) return;
  const isWhole = (guess: Guess): boolean => share(guess, (value) => /[\s,]/.test(value)) > 0.5;
  if (!other || isWhole(one) || guesses.indexOf(other) !== guesses.indexOf(one) + 1) {
    (varied.find(isWhole) ?? one).meaning = 'fullName';
    return;
  }
  const inCapitals = (guess: Guess): boolean => share(guess, (value) => !/\p{Ll}/u.test(value)) > 0.5;
  const lastFirst = inCapitals(one) && !inCapitals(other);
  [one.meaning, other.meaning] = lastFirst ? ['lastName', 'firstName'] : ['firstName', 'lastName'];
}

/** Words that repeat, or what looks like "7B". One word all the way down might be everybody's first password. */
function findGroups(guesses: Guess[]): void {
  const group = guesses.find((guess) => {
    if (guess.meaning || share(guess, (value) => SEX.test(value)) > 0.8) return false;
    if (share(guess, (value) => CLASS.test(value)) > 0.8) return true;
    const distinct = new Set(guess.values).size;
    return (
      distinct > 1 && distinct <= guess.values.length * 0.7 && share(guess, (value) => NAME.test(value)) > 0.8
    );
  });
  if (group) group.meaning = 'group';
}

function having(guesses: Guess[], meaning: Meaning): Guess[] {
  return guesses.filter((guess) => guess.meaning === meaning && guess.values.length > 0);
}

function share({ values }: Guess, fits: (value: string) => unknown): number {
  return values.filter(fits).length / Math.max(values.length, 1);
}
