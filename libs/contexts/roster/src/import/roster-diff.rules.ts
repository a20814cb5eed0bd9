import { peopleRestored } from '../archive/archive.rules';
import { externalIdKey } from '../duplicates/near-matches.rules';
import { joined, left } from '../groups/memberships.rules';
import { readers } from '../people/readers.rules';
import type { RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { identityOf } from '../roster/roster.rules';
import { differences, updatePeople, type FieldChange } from './import-details.rules';
import { isOverruled, type ListedPerson, type PeopleList } from './import-list.rules';
import type { Matching } from './import-matching.rules';
import { groupChanges, type GroupChange } from './import-memberships.rules';

export interface RosterDiff {
  /** Leaving comes last, so that somebody who moves is never in neither group, wherever the list is cut. */
  events: RosterEvent[];
  /** Who each entry is. Undefined for one that is left out. */
  personIds: (string | undefined)[];
  added: Map<string, ListedPerson>;
  updated: Map<string, FieldChange[]>;
  groups: GroupChange[];
}

/** All that it takes to bring the roster into line with a list. The preview and the import both come from this. */
export function diffRoster(
  roster: Roster,
  list: PeopleList,
  matching: Matching,
  newId: () => string,
): RosterDiff {
  const updates = updatePeople(roster, wantedChanges(roster, list, matching));
  const { personIds, added } = castOf(updates.roster, list, matching, newId);
  const spared = new Set([...matching.spared, ...updates.inTheWay]);
  const groups = groupChanges(roster, list, { personIds, spared }, newId);
  // The list says which groups they are in now, so they do not rejoin their former ones.
  const returning = new Set(personIds.flatMap((id) => (id && roster.archivedPeople.has(id) ? id : [])));
  const events = [
    ...peopleRestored([...returning]),
    ...updates.events,
    ...[...added].flatMap(([personId, person]) => addition(personId, person)),
    ...groups.filter(({ isNew }) => isNew).map(creation),
    ...groups.flatMap(({ groupId, joining }) => joined(groupId, joining, list.sendOpenHomework)),
    ...groups.flatMap(({ groupId, leaving }) => left(groupId, leaving)),
  ];
  return { events, personIds, added, updated: updates.made, groups };
}

function wantedChanges(roster: Roster, list: PeopleList, { matches }: Matching): Map<string, FieldChange[]> {
  const wanted = new Map<string, FieldChange[]>();
  if (list.mode !== 'sync') return wanted;
  for (const [entry, listed] of list.people.entries()) {
    const personId = matches[entry]?.personId;
    const known = personId && roster.people.get(personId);
    if (!known || wanted.has(personId)) continue;
    const changes = differences(known.details, listed);
    wanted.set(
      personId,
      changes.filter(({ field }) => !isOverruled(list, field, entry)),
    );
  }
  return wanted;
}

function castOf(
  roster: Roster,
  list: PeopleList,
  { matches }: Matching,
  newId: () => string,
): Pick<RosterDiff, 'personIds' | 'added'> {
  const added = new Map<string, ListedPerson>();
  const addedAs = new Map<string, string>();
  const personIds = list.people.map((person, entry) => {
    const { outcome, personId } = matches[entry] ?? {};
    if (personId && roster.archivedPeople.has(personId) && isOverruled(list, 'add', entry)) return undefined;
    // A person may be deleted during a long import.
    if (outcome !== 'new') return personId && roster.people.has(personId) ? personId : undefined;
    const identity = identityOf(person);
    const namesake = roster.personByIdentity.get(identity) ?? addedAs.get(identity);
    if (namesake || isOverruled(list, 'add', entry)) return namesake;
    const id = newId();
    const isIdTaken = person.externalId && roster.personByExternalId.has(externalIdKey(person.externalId));
    added.set(id, isIdTaken ? { ...person, externalId: null } : person);
    addedAs.set(identity, id);
    return id;
  });
  return { personIds, added };
}

/** A list can unsubscribe only new people. For anybody else, the roster is more up to date. */
function addition(personId: string, person: ListedPerson): RosterEvent[] {
  const { fullName, email, notes, guardianEmail, externalId = null } = person;
  const unsubscribed = {
    student: person.unsubscribed,
    guardian: guardianEmail && person.guardianUnsubscribed,
  };
  return [
    {
      type: 'PersonAdded',
      data: { personId, imported: true },
      personal: { fullName, email, notes, guardianEmail, externalId },
    },
    ...readers
      .filter((reader) => unsubscribed[reader])
      .map((reader): RosterEvent => ({ type: 'Unsubscribed', data: { personId, reader, imported: true } })),
  ];
}

function creation({ groupId, name }: GroupChange): RosterEvent {
  return { type: 'GroupCreated', data: { groupId }, text: { name, description: null } };
}
