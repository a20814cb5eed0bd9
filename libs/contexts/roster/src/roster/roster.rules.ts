import { addressKey } from '@chalkpost/contract';
import { NotFound, type Recorded, type StreamKind } from '@chalkpost/rules';
import { Map, Set } from 'immutable';
import { externalIdKey } from '../duplicates/near-matches.rules';
import { reservationKey } from '../import/reservations.rules';
import { archivedAfter } from '../archive/archived-people.rules';
import { keptAddress } from '../people/addresses.rules';
import type { Reader } from '../people/readers.rules';
import type { AddressChange, PersonDetails, RosterEvent } from './roster-events.rules';
import type { Group, Person, Roster } from './roster-state.rules';

export const rosterStream: StreamKind<Roster, RosterEvent> = {
  name: 'roster',
  initial: {
    revision: -1,
    people: Map(),
    archivedPeople: Map(),
    deletedPeople: Set(),
    merges: Map(),
    erasures: Map(),
    personByIdentity: Map(),
    namesakes: Map(),
    personByExternalId: Map(),
    groups: Map(),
    reservations: Map(),
    brought: Map(),
  },
  evolve: (roster, event) => ({ ...roster, ...changedBy(roster, event), revision: event.revision }),
};

function changedBy(roster: Roster, event: Recorded<RosterEvent>): Partial<Roster> {
  switch (event.type) {
    case 'PersonAdded':
    case 'PersonUpdated': {
      const { personId } = event.data;
      const others = without(roster, personId);
      if (!event.personal)
        return {
          ...others,
          erasures: roster.erasures.update(personId, (known) => known ?? 'keyless'),
        };
      const update = event.type === 'PersonUpdated' ? event.data : { linkGeneration: 0 };
      const { people, personByIdentity, namesakes, personByExternalId } = others;
      const { externalId } = event.personal;
      const identity = identityOf(event.personal);
      const holder = personByIdentity.get(identity);
      return {
        people: people.set(personId, described(roster.people.get(personId), event.personal, update)),
        personByIdentity: personByIdentity.set(identity, personId),
        namesakes: holder ? namesakes.update(identity, (ids = []) => [...ids, holder]) : namesakes,
        personByExternalId: externalId
          ? personByExternalId.set(externalIdKey(externalId), personId)
          : personByExternalId,
      };
    }
    case 'LinksReplaced':
      return changePerson(roster, event.data.personId, (person) => generationsAfter(person, event.data));
    case 'Unsubscribed':
    case 'Resubscribed':
      return changePerson(roster, event.data.personId, ({ unsubscribed }) => ({
        unsubscribed: { ...unsubscribed, [event.data.reader]: event.type === 'Unsubscribed' },
      }));
    case 'PersonDeleted': {
      const { personId, mergedInto } = event.data;
      const { groups, ...passedOn } = mergedInto
        ? passOn(roster, personId, mergedInto, event.data)
        : { groups: roster.groups };
      return {
        ...passedOn,
        ...without(roster, personId),
        deletedPeople: roster.deletedPeople.add(personId),
        archivedPeople: roster.archivedPeople.delete(personId),
        groups: groups.map((group) => ({ ...group, members: group.members.delete(personId) })),
      };
    }
    case 'ErasureRequested':
      return { erasures: roster.erasures.set(event.data.personId, 'requested') };
    case 'PersonErased':
      return { erasures: roster.erasures.set(event.data.personId, 'done') };
    case 'PeopleImported': {
      const { firstPersonId, listed, reserved } = event.data;
      const key = reservationKey(firstPersonId, listed);
      const { reservations } = roster;
      const madeAt = Date.parse(event.occurredAt);
      return {
        reservations: reserved ? reservations.set(key, { ...reserved, madeAt }) : reservations.delete(key),
      };
    }
    case 'GroupCreated':
      return {
        groups: roster.groups.set(event.data.groupId, {
          details: event.text,
          deleted: false,
          members: Map(),
          formerMembers: Map(),
        }),
      };
    case 'GroupUpdated':
      return changeGroup(roster, event.data.groupId, () => ({ details: event.text }));
    case 'GroupDeleted':
      return changeGroup(roster, event.data.groupId, () => ({
        deleted: true,
        deletedRevision: event.revision,
      }));
    case 'MemberJoined': {
      const { groupId, personIds, sendOpenHomework, restoresWork, brings = [] } = event.data;
      const membership = {
        joinedAt: Date.parse(event.occurredAt),
        joinedRevision: event.revision,
        sendOpenHomework,
        restoresWork,
      };
      const move = { groupId, revision: event.revision };
      const keys = brings.flatMap((assignmentId) => personIds.map((id) => broughtKey(id, assignmentId)));
      return {
        ...changeGroup(roster, groupId, ({ members, formerMembers }) => ({
          members: members.merge(personIds.map((id) => [id, membership])),
          formerMembers: formerMembers.deleteAll(personIds),
        })),
        brought: roster.brought.merge(keys.map((key) => [key, move])),
      };
    }
    case 'MemberLeft': {
      const { groupId, personIds, keepsPastWork } = event.data;
      const leftAt = Date.parse(event.occurredAt);
      return {
        ...changeGroup(roster, groupId, ({ members, formerMembers }) => ({
          members: members.deleteAll(personIds),
          formerMembers: keepsPastWork
            ? formerMembers.merge(personIds.map((id) => [id, leftAt]))
            : formerMembers,
        })),
        archivedPeople: archivedAfter(roster, event),
      };
    }
    case 'PeopleArchived':
    case 'PeopleRestored':
      return { archivedPeople: archivedAfter(roster, event) };
    case 'GroupArchived':
      return changeGroup(roster, event.data.groupId, () => ({ archivedAt: Date.parse(event.occurredAt) }));
    case 'GroupRestored':
      return changeGroup(roster, event.data.groupId, () => ({
        archivedAt: undefined,
        restoredRevision: event.revision,
      }));
  }
}

interface LinkUpdate extends AddressChange {
  linkGeneration: number;
}

type Generations = Pick<Person, 'linkGeneration' | 'guardianLinkGeneration'>;

function generationsAfter(
  before: Person | undefined,
  { linkGeneration, readdressed }: LinkUpdate,
): Generations {
  if (!before) return { linkGeneration, guardianLinkGeneration: linkGeneration };
  const raised = linkGeneration - before.linkGeneration || (readdressed?.includes('guardian') ? 1 : 0);
  return { linkGeneration, guardianLinkGeneration: before.guardianLinkGeneration + raised };
}

function described(before: Person | undefined, details: PersonDetails, update: LinkUpdate): Person {
  const generations = generationsAfter(before, update);
  const resendBefore = (reader: Reader): number =>
    update.readdressed?.includes(reader)
      ? linkGenerationOf(generations, reader)
      : (before?.resendBefore[reader] ?? 0);
  const since = (reader: Reader): number =>
    before && keptAddress(before.details, details, reader, update)
      ? before.addressedSince[reader]
      : linkGenerationOf(generations, reader);
  return {
    details,
    ...generations,
    unsubscribed: before?.unsubscribed ?? { student: false, guardian: false },
    addressedSince: { student: since('student'), guardian: since('guardian') },
    resendBefore: { student: resendBefore('student'), guardian: resendBefore('guardian') },
  };
}

/** What a merge gives the kept person without a separate event. Either person may have been erased since. */
function passOn(
  roster: Roster,
  personId: string,
  into: string,
  change: AddressChange,
): Pick<Roster, 'groups' | 'brought' | 'merges'> {
  const [duplicate, kept] = [roster.people.get(personId), roster.people.get(into)];
  const standsFor = (reader: Reader): number | undefined =>
    duplicate && kept && keptAddress(duplicate.details, kept.details, reader, change)
      ? linkGenerationOf(kept, reader)
      : undefined;
  return {
    groups: roster.groups.map((group) => {
      const membership = group.members.get(into) ?? group.members.get(personId);
      if (membership) return { ...group, members: group.members.set(into, membership) };
      const leftAt = group.formerMembers.get(into) ?? group.formerMembers.get(personId);
      return leftAt ? { ...group, formerMembers: group.formerMembers.set(into, leftAt) } : group;
    }),
    brought: roster.brought.mapKeys((key) => key.replace(personId, into)),
    merges: roster.merges.set(personId, {
      into,
      generations: {
        student: duplicate?.linkGeneration ?? 0,
        guardian: duplicate?.guardianLinkGeneration ?? 0,
      },
      standFor: { student: standsFor('student'), guardian: standsFor('guardian') },
    }),
  };
}

function without(
  roster: Roster,
  personId: string,
): Pick<Roster, 'people' | 'personByIdentity' | 'namesakes' | 'personByExternalId'> {
  const { people, personByIdentity, namesakes, personByExternalId } = roster;
  const person = people.get(personId);
  if (!person) return { people, personByIdentity, namesakes, personByExternalId };
  const { externalId } = person.details;
  const identity = identityOf(person.details);
  const [holder, ...others] = [
    personByIdentity.get(identity) ?? personId,
    ...(namesakes.get(identity) ?? []),
  ].filter((id) => id !== personId);
  return {
    people: people.delete(personId),
    personByIdentity: holder ? personByIdentity.set(identity, holder) : personByIdentity.delete(identity),
    namesakes: others.length > 0 ? namesakes.set(identity, others) : namesakes.delete(identity),
    // A merge gives the id to the person who is kept, before it deletes the duplicate.
    personByExternalId:
      externalId && personByExternalId.get(externalIdKey(externalId)) === personId
        ? personByExternalId.delete(externalIdKey(externalId))
        : personByExternalId,
  };
}

/** An erased person is not there to change. */
function changePerson(
  roster: Roster,
  personId: string,
  change: (person: Person) => Partial<Person>,
): Partial<Roster> {
  const person = roster.people.get(personId);
  return person ? { people: roster.people.set(personId, { ...person, ...change(person) }) } : {};
}

function changeGroup(
  roster: Roster,
  groupId: string,
  change: (group: Group) => Partial<Group>,
): Partial<Roster> {
  const group = groupOf(roster, groupId);
  return { groups: roster.groups.set(groupId, { ...group, ...change(group) }) };
}

/** Siblings share a parent's address, so it takes name and address together to identify a person. */
export function identityOf({ fullName, email }: PersonDetails): string {
  return `${addressKey(email)} ${fullName.replace(/\s+/g, ' ')}`.normalize().toLowerCase();
}

export function linkGenerationOf(person: Generations, reader: Reader): number {
  return reader === 'student' ? person.linkGeneration : person.guardianLinkGeneration;
}

export function broughtKey(personId: string, assignmentId: string): string {
  return `${personId} ${assignmentId}`;
}

export function personOf(roster: Roster, personId: string): Person {
  const person = roster.people.get(personId);
  if (!person) throw new NotFound('Person');
  return person;
}

export function groupOf(roster: Roster, groupId: string): Group {
  const group = roster.groups.get(groupId);
  if (!group || group.deleted) throw new NotFound('Group');
  return group;
}
