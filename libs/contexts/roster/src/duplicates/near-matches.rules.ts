import { addressKey } from '@chalkpost/contract';
import { hasSameFirstName, isLikeName, isSameName, nameOf, type Name } from './like-names.rules';

/** Why two entries may be one person, from the strongest reason down. */
export const likenesses = ['same-address', 'same-name', 'like-name'] as const;
export type Likeness = (typeof likenesses)[number];

interface Described {
  fullName: string;
  email: string;
  externalId?: string | null;
}

export interface NearMatch<Someone> {
  person: Someone;
  likeness: Likeness;
}

interface Entry<Someone> {
  person: Someone;
  name: Name;
  address: string;
}

/** Bounds the comparisons for one person, however many share an address or a name. */
const MOST_UNDER_ONE_KEY = 20;

/**
 * Compares a person only with those who share a key, so that checking a list takes linear and not quadratic
 * time.
 */
export class NearMatches<Someone extends Described> {
  private readonly filed = new Map<string, Entry<Someone>[]>();

  constructor(people: Iterable<Someone>) {
    for (const person of people) {
      const entry = entryOf(person);
      for (const key of keysOf(entry)) {
        const entries = this.filed.get(key);
        if (!entries) this.filed.set(key, [entry]);
        else if (entries.length < MOST_UNDER_ONE_KEY) entries.push(entry);
      }
    }
  }

  /** The likeliest first. */
  of(person: Described): NearMatch<Someone>[] {
    const sought = entryOf(person);
    return [...new Set(keysOf(sought).flatMap((key) => this.filed.get(key) ?? []))]
      .flatMap((entry) => {
        const likeness = likenessOf(sought, entry);
        return likeness ? { person: entry.person, likeness } : [];
      })
      .sort(byLikeness);
  }
}

export function byLikeness(one: NearMatch<unknown>, other: NearMatch<unknown>): number {
  return likenesses.indexOf(one.likeness) - likenesses.indexOf(other.likeness);
}

export function externalIdKey(externalId: string): string {
  return externalId.normalize().toLowerCase();
}

/** Different school ids mean different people, however alike they are. */
function hasOtherExternalId(one: Described, other: Described): boolean {
  if (!one.externalId || !other.externalId) return false;
  return externalIdKey(one.externalId) !== externalIdKey(other.externalId);
}

/** At one address, another first name is a sibling, and another last name may be the same child. */
function likenessOf(one: Entry<Described>, other: Entry<Described>): Likeness | undefined {
  if (hasOtherExternalId(one.person, other.person)) return undefined;
  const isLike = isLikeName(one.name, other.name);
  if (one.address === other.address)
    return isLike || hasSameFirstName(one.name, other.name) ? 'same-address' : undefined;
  if (isSameName(one.name, other.name)) return 'same-name';
  return isLike && Math.min(one.name.words.length, other.name.words.length) > 1 ? 'like-name' : undefined;
}

function entryOf<Someone extends Described>(person: Someone): Entry<Someone> {
  return { person, name: nameOf(person.fullName), address: addressKey(person.email) };
}

function keysOf({ name: { words, numbers }, address }: Entry<Described>): string[] {
  const [first = '', second = first] = words;
  const last = words.at(-1) ?? '';
  const keys = [
    address,
    `${address} ${first}`,
    words.join(''),
    [first, last].sort().join(' '),
    [first, second].sort().join(' '),
    `${first} ${last.charAt(0)}.`,
    `${last} ${first.charAt(0)}.`,
  ];
  return [...new Set(keys)].map((key) => `${numbers}:${key}`);
}
