import type { Reader } from '../people/readers.rules';
export interface PersonDetails {
  fullName: string;
  email: string;
  notes: string | null;
  guardianEmail: string | null;
  /** The school's id. Absent means that there is none. */
  externalId?: string | null;
}

export interface GroupDetails {
  name: string;
  description: string | null;
}

/** What the later parts of an import will add. `members` is by group id. */
export interface Room {
  people: number;
  groups: number;
  members: Record<string, number>;
}

export interface Joining {
  groupId: string;
  personIds: string[];
  sendOpenHomework: boolean;
  /** They get back the group's homework that was canceled when they left. */
  restoresWork?: true;
  /** Assignments that they already have, and that the group was sent in other instances. They keep their own. */
  brings?: string[];
  /** They moved up a year, so the group's earlier homework was another intake's. */
  newYear?: true;
}

/** Membership events carry lists, so that a group of 5,000 still fits one append. */
export type RosterEvent =
  | { type: 'PersonAdded'; data: { personId: string; imported?: true }; personal: PersonDetails | null }
  | {
      type: 'PersonUpdated';
      data: { personId: string; linkGeneration: number } & AddressChange;
      personal: PersonDetails | null;
    }
  | { type: 'LinksReplaced'; data: { personId: string; linkGeneration: number } }
  /** `imported`: they were marked as unsubscribed in the list that added them. */
  | { type: 'Unsubscribed'; data: { personId: string; reader: Reader; imported?: true } }
  | { type: 'Resubscribed'; data: { personId: string; reader: Reader } }
  /** With `mergedInto`, they were a duplicate of that person, who takes over their work. */
  | {
      type: 'PersonDeleted';
      data: { personId: string; mergedInto?: string } & Pick<AddressChange, 'respelled'>;
    }
  | { type: 'ErasureRequested'; data: { personId: string } }
  /** Appended once their key is a tombstone, so nothing after it can be read. */
  | { type: 'PersonErased'; data: { personId: string } }
  /**
   * Ends each part of an import. `added` and `updated` include the request's earlier parts. The last part
   * reserves nothing.
   */
  | {
      type: 'PeopleImported';
      data: { firstPersonId: string; listed: number; added: number; updated?: number; reserved: Room | null };
    }
  | { type: 'GroupCreated'; data: { groupId: string }; text: GroupDetails }
  | { type: 'GroupUpdated'; data: { groupId: string }; text: GroupDetails }
  | { type: 'GroupDeleted'; data: { groupId: string } }
  | { type: 'MemberJoined'; data: Joining }
  /** With `keepsPastWork`, what was due by then stays in the group's gradebook, and is not canceled. */
  | { type: 'MemberLeft'; data: { groupId: string; personIds: string[]; keepsPastWork?: true } }
  /** With `withGroupId`, restoring that group restores them too. They leave their groups by further events. */
  | { type: 'PeopleArchived'; data: { personIds: string[]; withGroupId?: string } }
  | { type: 'PeopleRestored'; data: { personIds: string[] } }
  | { type: 'GroupArchived'; data: { groupId: string } }
  | { type: 'GroupRestored'; data: { groupId: string } };

/** What an event says of the addresses that it changes or joins. */
export interface AddressChange {
  /** Whose address has changed. They are then sent what failed to reach them. */
  readdressed?: Reader[];
  /** Whose address is the same, though it differs by more than case. */
  respelled?: Reader[];
}
