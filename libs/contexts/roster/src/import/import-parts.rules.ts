import { formatCount, limits, type PricePlan } from '@chalkpost/contract';
import { Refusal, TooLarge } from '@chalkpost/rules';
import { refuseTooManyPeople } from '../people/people.rules';
import type { Room, RosterEvent } from '../roster/roster-events.rules';
import { refuseRosterBeyond } from '../roster/roster-limits.rules';
import type { Roster } from '../roster/roster-state.rules';
import { identityOf } from '../roster/roster.rules';
import type { PeopleList } from './import-list.rules';
import type { Matching } from './import-matching.rules';
import type { GroupChange } from './import-memberships.rules';
import { reservationKey, reservedMembers } from './reservations.rules';
import type { RosterDiff } from './roster-diff.rules';

/** An append takes 1 MiB. The rest is for the event that ends the part. */
const PART_BYTES = 800_000;
const ENVELOPE_BYTES = 750;

/** An import is refused whole if a limit leaves no room for all that is still missing of it. */
export function refuseImportBeyond(pricePlan: PricePlan, roster: Roster, diff: RosterDiff): void {
  const own = reservationKey(reserverOf(roster, diff.personIds), diff.personIds.length);
  const others = { ...roster, reservations: roster.reservations.delete(own) };
  if (diff.groups.filter(({ isNew }) => isNew).length > limits.rosterGroups)
    throw new TooLarge(`One import can create at most ${formatCount(limits.rosterGroups)} groups`);
  refuseTooManyPeople(others, diff.added.size);
  for (const group of diff.groups) refuseOverfullGroup(others, group);
  refuseRosterBeyond(pricePlan, others, diff.events);
}

function refuseOverfullGroup(roster: Roster, { groupId, name, joining, leaving }: GroupChange): void {
  const before = (roster.groups.get(groupId)?.members.size ?? 0) + reservedMembers(roster, groupId);
  const members = before + joining.length - leaving.length;
  if (members <= limits.members || joining.length === 0) return;
  throw new Refusal(
    'too-many-members',
    `A group can have at most ${formatCount(limits.members)} members, and ${name} would have ${formatCount(members)}`,
  );
}

/**
 * Returns as many of the import's events as fit in one append, and a reservation of room for the remainder.
 * The import is planned from the current roster each time, which is why repeating it finishes it. `earlier`
 * has the events of this request's earlier parts.
 */
export function nextPartOfImport(
  roster: Roster,
  diff: RosterDiff,
  earlier: RosterEvent[] = [],
): RosterEvent[] {
  const { events, personIds } = diff;
  const reserver = reserverOf(roster, personIds);
  if (events.length === 0 && !reserver) return [];
  const fitting = countFitting(events);
  const part = events.slice(0, fitting);
  const count = (type: RosterEvent['type']): number =>
    [...earlier, ...part].filter((event) => event.type === type).length;
  const known = personIds.find((id) => id && roster.people.has(id));
  const data = {
    // If nobody is known, the list's first person is the first to be added.
    firstPersonId: reserver ?? known ?? personIds.find(Boolean) ?? '',
    listed: personIds.length,
    added: count('PersonAdded'),
    updated: count('PersonUpdated'),
    reserved: fitting < events.length ? roomFor(events.slice(fitting)) : null,
  };
  return [...part, { type: 'PeopleImported', data }];
}

export function isImportUnfinished(roster: Roster, { people }: PeopleList, { matches }: Matching): boolean {
  if (roster.reservations.isEmpty()) return false;
  const personIds = people.map(
    (person, entry) => matches[entry]?.personId ?? roster.personByIdentity.get(identityOf(person)),
  );
  return reserverOf(roster, personIds) !== undefined;
}

/** The listed person in whose name an earlier part has reserved room. */
function reserverOf({ reservations }: Roster, personIds: RosterDiff['personIds']): string | undefined {
  return personIds.find((id) => id && reservations.has(reservationKey(id, personIds.length)));
}

function countFitting(events: RosterEvent[]): number {
  const encoder = new TextEncoder();
  let bytes = 0;
  const overflowing = events.findIndex((event) => {
    // Text is stored encrypted, in base64.
    bytes += ENVELOPE_BYTES + (encoder.encode(JSON.stringify(event)).length * 4) / 3;
    // These stay with the event before them, since planning the next part would not show that they are
    // missing.
    return bytes > PART_BYTES && event.type !== 'Unsubscribed' && event.type !== 'Resubscribed';
  });
  return overflowing === -1 ? events.length : Math.max(overflowing, 1);
}

function roomFor(events: RosterEvent[]): Room {
  const room: Room = { people: 0, groups: 0, members: {} };
  for (const event of events) {
    if (event.type === 'PersonAdded') room.people++;
    if (event.type === 'GroupCreated') room.groups++;
    if (event.type === 'MemberJoined')
      room.members[event.data.groupId] =
        (room.members[event.data.groupId] ?? 0) + event.data.personIds.length;
  }
  return room;
}
