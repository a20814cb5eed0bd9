import { formatCount, limits } from '../limits';
import { Refusal, TooLarge } from '../refusals';
import { joined } from './memberships';
import { refuseTooManyPeople } from './people';
import { reservedMembers } from './reservations';
import { groupOf, identityOf, type Roster } from './roster';
import type { PersonDetails, RosterEvent } from './roster-events';

export interface ListedPerson extends PersonDetails {
  /** By name. */
  groups: string[];
  /** The list gave only the address, and the name is made up from that. */
  unnamed?: boolean;
  /** Absent where the list does not say. */
  unsubscribed?: boolean;
  guardianUnsubscribed?: boolean;
}

export interface PeopleList {
  people: ListedPerson[];
  /** A group that all of them join. */
  groupId?: string;
}

/** An address that comes alone means the person who has it, if there is one. */
export function withKnownNames(roster: Roster, people: ListedPerson[]): ListedPerson[] {
  if (!people.some(({ unnamed }) => unnamed)) return people;
  const named = [
    ...people.filter(({ unnamed }) => !unnamed),
    ...roster.people.valueSeq().map(({ details }) => details),
  ];
  const names = new Map(named.map(({ email, fullName }) => [email.toLowerCase(), fullName]));
  return people.map((person) =>
    person.unnamed && !roster.personByIdentity.has(identityOf(person))
      ? { ...person, fullName: names.get(person.email.toLowerCase()) ?? person.fullName }
      : person,
  );
}

/**
 * All that the roster lacks of a list: people, then groups, then memberships. Known people keep their details,
 * and nobody is offered open homework, so none of it leads to mail.
 */
export function planImport(
  roster: Roster,
  { people, groupId }: PeopleList,
  newId: () => string,
): RosterEvent[] {
  if (groupId) groupOf(roster, groupId);
  const groups = new GroupsByName(roster, newId);
  const added = new Map<string, string>();
  const additions: RosterEvent[] = [];
  const joining = new Map<string, Set<string>>();

  for (const person of people) {
    const identity = identityOf(person);
    let personId = roster.personByIdentity.get(identity) ?? added.get(identity);
    if (!personId) {
      const { fullName, email, notes, guardianEmail } = person;
      added.set(identity, (personId = newId()));
      additions.push({
        type: 'PersonAdded',
        data: { personId, imported: true },
        personal: { fullName, email, notes, guardianEmail },
      });
    }
    const id = personId;
    const isIn = (group: string): boolean => roster.groups.get(group)?.members.has(id) ?? false;
    for (const namesakes of [...person.groups.map((name) => groups.called(name)), groupId ? [groupId] : []]) {
      const [group] = namesakes;
      if (group && !namesakes.some(isIn))
        joining.set(group, (joining.get(group) ?? new Set<string>()).add(id));
    }
  }

  refuseTooManyPeople(roster, additions.length);
  for (const [group, { size }] of joining) refuseOverfullGroup(roster, group, groups.nameOf(group), size);
  return [
    ...additions,
    ...groups.created,
    ...[...joining].flatMap(([group, ids]) => joined(group, [...ids])),
  ];
}

function refuseOverfullGroup(roster: Roster, groupId: string, name: string, more: number): void {
  const members = (roster.groups.get(groupId)?.members.size ?? 0) + reservedMembers(roster, groupId) + more;
  if (members <= limits.members) return;
  throw new Refusal(
    'too-many-members',
    `A group can have at most ${formatCount(limits.members)} members, and ${name} would have ${formatCount(members)}`,
  );
}

/** Finds groups whatever the case of their name, and creates those that are missing. */
class GroupsByName {
  readonly created: RosterEvent[] = [];
  private readonly ids = new Map<string, string[]>();
  private readonly names = new Map<string, string>();

  constructor(
    roster: Roster,
    private readonly newId: () => string,
  ) {
    for (const [id, { details, deleted }] of roster.groups) if (!deleted) this.remember(id, details.name);
  }

  /** Names need not be unique, so there may be several. */
  called(name: string): string[] {
    const known = this.ids.get(keyOf(name));
    if (known) return known;
    if (this.created.length === limits.rosterGroups)
      throw new TooLarge(`One import can create at most ${formatCount(limits.rosterGroups)} groups`);
    const groupId = this.newId();
    this.created.push({ type: 'GroupCreated', data: { groupId }, text: { name, description: null } });
    this.remember(groupId, name);
    return [groupId];
  }

  nameOf(id: string): string {
    return this.names.get(id) ?? '';
  }

  private remember(id: string, name: string): void {
    this.ids.set(keyOf(name), [...(this.ids.get(keyOf(name)) ?? []), id]);
    this.names.set(id, name);
  }
}

function keyOf(name: string): string {
  return name.replace(/\s+/g, ' ').normalize('NFKC').toLowerCase();
}
