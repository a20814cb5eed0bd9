import { addressKey } from '@chalkpost/contract';
import type { PersonDetails } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { identityOf } from '../roster/roster.rules';

export interface ListedPerson extends PersonDetails {
  /** By name. */
  groups: string[];
  /** The list gave only the address, and the name is made up from that. */
  unnamed?: boolean;
  /** Absent where the list does not say. */
  unsubscribed?: boolean;
  guardianUnsubscribed?: boolean;
}

/** What is known of somebody whose row could not be used. */
export type UnreadPerson = Pick<PersonDetails, 'fullName' | 'email' | 'externalId'>;

export const importModes = ['add', 'sync'] as const;
export type ImportMode = (typeof importModes)[number];

export const importedFields = ['fullName', 'email', 'guardianEmail', 'externalId', 'notes'] as const;
export type ImportedField = (typeof importedFields)[number];

export const changeKinds = ['add', ...importedFields, 'join', 'leave', 'gone'] as const;
type ChangeKind = (typeof changeKinds)[number];

/** An entry is a place in `people`, from 0. */
export interface PeopleList {
  people: ListedPerson[];
  unread?: UnreadPerson[];
  mode?: ImportMode;
  /** A group that all of them join. */
  groupId?: string;
  sendOpenHomework?: boolean;
  /** The teacher's decision on who an entry is: a person's id, or null for somebody new. */
  chosenMatches?: ReadonlyMap<number, string | null>;
  /** Changes that are not to be made: `email.3` for one entry, `gone.{personId}`, or a whole kind. */
  except?: ReadonlySet<string>;
}

export function isOverruled({ except }: PeopleList, kind: ChangeKind, subject: number | string): boolean {
  return except !== undefined && (except.has(kind) || except.has(`${kind}.${subject}`));
}

/** An address that comes alone means the person who has it, if there is one. */
export function withKnownNames(roster: Roster, people: ListedPerson[]): ListedPerson[] {
  if (!people.some(({ unnamed }) => unnamed)) return people;
  const named = [
    ...people.filter(({ unnamed }) => !unnamed),
    ...roster.people.valueSeq().map(({ details }) => details),
  ];
  const names = new Map(named.map(({ email, fullName }) => [addressKey(email), fullName]));
  return people.map((person) =>
    person.unnamed && !roster.personByIdentity.has(identityOf(person))
      ? { ...person, fullName: names.get(addressKey(person.email)) ?? person.fullName }
      : person,
  );
}
