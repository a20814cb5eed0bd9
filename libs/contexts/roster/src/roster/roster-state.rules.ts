import type { Map, Set } from 'immutable';
import type { Reader } from '../people/readers.rules';
import type { GroupDetails, PersonDetails, Room } from './roster-events.rules';

export interface Person {
  details: PersonDetails;
  /** Signed into the student's links. Raising it revokes all their older links, and the guardian's. */
  linkGeneration: number;
  /** Signed into the guardian's links, which can also be revoked separately. */
  guardianLinkGeneration: number;
  unsubscribed: Record<Reader, boolean>;
  /** The link generation since which each address has been what it is. */
  addressedSince: Record<Reader, number>;
  /** Mail that failed in an earlier link generation than this is to be sent again. */
  resendBefore: Record<Reader, number>;
}

export interface Membership {
  joinedAt: number;
  joinedRevision: number;
  sendOpenHomework: boolean;
  restoresWork?: true;
}

export interface Group {
  details: GroupDetails;
  /** A deleted group keeps its members, since the work that it was sent stays open. */
  deleted: boolean;
  deletedRevision?: number;
  /** An archived group keeps its members too, and nobody joins or leaves it. */
  archivedAt?: number;
  restoredRevision?: number;
  members: Map<string, Membership>;
  /** When each of those left whose past work stays in the group's gradebook. */
  formerMembers: Map<string, number>;
}

export interface ArchivedPerson {
  archivedAt: number;
  /** The groups that they have left for the archive, and rejoin when they are restored. */
  groupIds: string[];
  withGroupId?: string;
}

/** What is remembered of a person who was merged into another. */
export interface Merge {
  into: string;
  /** The generation of their last links. */
  generations: Record<Reader, number>;
  /** The kept person's generation that those links now count as. Absent if they were sent to another address. */
  standFor: Partial<Record<Reader, number>>;
}

export interface ImportReservation extends Room {
  madeAt: number;
}

/** Persistent maps keep `evolve` pure without copying 50,000 people for each event. */
export interface Roster {
  revision: number;
  /** The archived too. */
  people: Map<string, Person>;
  archivedPeople: Map<string, ArchivedPerson>;
  deletedPeople: Set<string>;
  merges: Map<string, Merge>;
  /**
   * `keyless`: their key is erased, but no event has recorded that yet. A backup can catch an erasure at that
   * point.
   */
  erasures: Map<string, 'keyless' | 'requested' | 'done'>;
  personByIdentity: Map<string, string>;
  /**
   * The other people with the same identity. An older log can have one person under two spellings of an
   * address.
   */
  namesakes: Map<string, string[]>;
  personByExternalId: Map<string, string>;
  groups: Map<string, Group>;
  reservations: Map<string, ImportReservation>;
  /** By `broughtKey`: the move between groups in which a person kept an assignment. */
  brought: Map<string, { groupId: string; revision: number }>;
}
