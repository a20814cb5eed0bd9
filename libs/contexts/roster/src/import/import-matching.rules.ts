import { addressKey } from '@chalkpost/contract';
import { Invalid } from '@chalkpost/rules';
import { isCurrentGroup } from '../archive/current.rules';
import { mayBeSiblings, nameOf } from '../duplicates/like-names.rules';
import { externalIdKey, NearMatches, type Likeness } from '../duplicates/near-matches.rules';
import type { Roster } from '../roster/roster-state.rules';
import { identityOf, personOf } from '../roster/roster.rules';
import type { ListedPerson, PeopleList, UnreadPerson } from './import-list.rules';
import { isMemberOf, ListedGroups } from './listed-groups.rules';

interface Candidate {
  personId: string;
  /** Null if only the teacher's decision matches them to the entry. */
  likeness: Likeness | null;
}

/** Who an entry of a list is. */
export interface Match {
  outcome: 'known' | 'new' | 'undecided';
  personId?: string;
  /** Whom it may be. Empty where there was no doubt. */
  candidates: Candidate[];
}

export interface Matching {
  /** One for each entry. */
  matches: Match[];
  /** The list may mean them, so they leave no group. */
  spared: Set<string>;
}

/** By the school's id, then by name and address, then by near match among those who are left. */
export function matchPeople(roster: Roster, list: PeopleList): Matching {
  const matches = exactMatches(roster, list);
  matchNearly(roster, list, matches);
  const undecided = matches.flatMap(({ outcome, candidates }) => (outcome === 'undecided' ? candidates : []));
  return {
    matches,
    spared: new Set([...undecided.map(({ personId }) => personId), ...vaguelyListed(roster, list, matches)]),
  };
}

function exactMatches(roster: Roster, { people, chosenMatches }: PeopleList): Match[] {
  const holders = people.map((person) => holderOfId(roster, person));
  const taken = new Set(holders.filter((_, entry) => chosenMatches?.get(entry) !== null));
  return people.map((person, entry) => {
    const [holder, namesake] = [holders[entry], roster.personByIdentity.get(identityOf(person))];
    if (holder && holder !== namesake && chosenMatches?.get(entry) === null)
      return { outcome: 'new', candidates: [{ personId: holder, likeness: null }] };
    const personId = holder ?? (taken.has(namesake) ? undefined : namesake);
    return { outcome: personId ? 'known' : 'new', personId, candidates: [] };
  });
}

function holderOfId(roster: Roster, { externalId }: UnreadPerson): string | undefined {
  return externalId ? roster.personByExternalId.get(externalIdKey(externalId)) : undefined;
}

interface OpenEntry {
  entry: number;
  person: ListedPerson;
  match: Match;
}

function matchNearly(roster: Roster, list: PeopleList, matches: Match[]): void {
  const open = list.people.flatMap((person, entry): OpenEntry[] => {
    const match = matches[entry];
    const isOpen = match?.outcome === 'new' && match.candidates.length === 0;
    return isOpen && !roster.personByIdentity.has(identityOf(person)) ? [{ entry, person, match }] : [];
  });
  if (open.length === 0) return;
  const taken = takenBy(matches);
  const groups = new ListedGroups(roster, list);
  const near = new NearMatches(unmatched(roster, taken));
  for (const { person, match } of open) {
    const isClassmate = (id: string): boolean =>
      groups.of(person).some((group) => isMemberOf(roster, group, id));
    match.candidates = near
      .of(person)
      // A like name at another address is common, and worth a question only inside one group.
      .filter(({ likeness, person: { id } }) => likeness !== 'like-name' || isClassmate(id))
      .map(({ likeness, person: { id } }) => ({ personId: id, likeness }));
  }

  const unruled = open.filter((one) => !followChoice(roster, list, one, taken));
  const dropTaken = (match: Match): void => {
    match.candidates = match.candidates.filter(({ personId }) => !taken.has(personId));
  };
  for (const { match } of unruled) dropTaken(match);
  if (list.mode === 'sync') takeSureMatches(roster, groups, unruled, taken);
  for (const { match } of unruled.filter(({ match }) => match.outcome === 'new')) {
    dropTaken(match);
    if (match.candidates.length > 0) match.outcome = 'undecided';
  }
}

function followChoice(
  roster: Roster,
  list: PeopleList,
  { entry, match }: OpenEntry,
  taken: Set<string>,
): boolean {
  const personId = list.chosenMatches?.get(entry);
  if (!personId) return personId === null;
  const { fullName } = personOf(roster, personId).details;
  if (taken.has(personId)) throw new Invalid(`${fullName} cannot be two of the people on the list`);
  if (!match.candidates.some((candidate) => candidate.personId === personId))
    match.candidates.push({ personId, likeness: null });
  take(match, personId, taken);
  return true;
}

/**
 * Accepts the matches that are certain: the entry and the person match only each other, and the list is about
 * that person's group. A namesake in another class, or a possible sibling, is left to the teacher.
 */
function takeSureMatches(roster: Roster, groups: ListedGroups, open: OpenEntry[], taken: Set<string>): void {
  const strong = ({ candidates }: Match): string[] =>
    candidates.filter(({ likeness }) => likeness !== 'like-name').map(({ personId }) => personId);
  const wanted = new Map<string, number>();
  for (const id of open.flatMap(({ match }) => strong(match))) wanted.set(id, (wanted.get(id) ?? 0) + 1);
  if (wanted.size === 0) return;
  const elsewhere = onlyInOtherGroups(roster, groups);
  for (const { person, match } of open) {
    const [id, rival] = strong(match);
    if (!id || rival || wanted.get(id) !== 1 || elsewhere.has(id)) continue;
    const { fullName } = personOf(roster, id).details;
    if (!mayBeSiblings(nameOf(person.fullName), nameOf(fullName))) take(match, id, taken);
  }
}

function onlyInOtherGroups(roster: Roster, { all }: ListedGroups): Set<string> {
  if (all.length === 0) return new Set();
  const membersOf = (id: string): string[] => [...(roster.groups.get(id)?.members.keys() ?? [])];
  const listed = new Set(all.flatMap(({ ids }) => ids).flatMap(membersOf));
  const current = [...roster.groups.filter(isCurrentGroup).keys()];
  return new Set(current.flatMap(membersOf).filter((id) => !listed.has(id)));
}

function take(match: Match, personId: string, taken: Set<string>): void {
  match.outcome = 'known';
  match.personId = personId;
  taken.add(personId);
}

/** The people who may be meant by a row that could not be read, or that gives only an address. */
function vaguelyListed(
  roster: Roster,
  { people, unread = [], mode }: PeopleList,
  matches: Match[],
): string[] {
  const vague = [...unread, ...people.filter(({ unnamed }) => unnamed)];
  if (mode !== 'sync' || vague.length === 0) return [];
  const addresses = new Set(vague.map(({ email }) => addressKey(email)));
  const holders = new Set(unread.map((person) => holderOfId(roster, person)));
  const near = new NearMatches(unread);
  return unmatched(roster, takenBy(matches))
    .filter((one) => holders.has(one.id) || addresses.has(addressKey(one.email)) || near.of(one).length > 0)
    .map(({ id }) => id);
}

function takenBy(matches: Match[]): Set<string> {
  return new Set(matches.flatMap(({ personId }) => personId ?? []));
}

function unmatched({ people }: Roster, taken: Set<string>): (UnreadPerson & { id: string })[] {
  return [...people].flatMap(([id, { details }]) => (taken.has(id) ? [] : { ...details, id }));
}
