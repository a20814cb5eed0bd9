import { refuseRosterBeyond } from '../billing/plan-limits';
import type { PricePlan } from '../billing/price-plans';
import { planImport, type PeopleList } from './import-plan';
import { reservationKey } from './reservations';
import { identityOf, type Roster } from './roster';
import type { Room, RosterEvent } from './roster-events';

/** An append takes 1 MiB. The rest is for the event that ends the part. */
const PART_BYTES = 800_000;
const ENVELOPE_BYTES = 750;

interface Importing {
  plan: PricePlan;
  newId: () => string;
  /** How many people the earlier parts of this request have added. */
  addedSoFar: number;
}

/** What is still missing of a list. It is refused whole if a limit leaves no room for all of it. */
export function restOfImport(
  roster: Roster,
  list: PeopleList,
  { plan, newId }: Omit<Importing, 'addedSoFar'>,
): RosterEvent[] {
  const others = { ...roster, reservations: roster.reservations.delete(keyOf(roster, list)) };
  const events = planImport(others, list, newId);
  refuseRosterBeyond(plan, others, events);
  return events;
}

/**
 * As much of the rest as fits one append, and a reservation for what does not, so that nothing else can take its
 * room. Each part is worked out from the roster alone, which is why repeating an import finishes it.
 */
export function nextPartOfImport(roster: Roster, list: PeopleList, importing: Importing): RosterEvent[] {
  const events = restOfImport(roster, list, importing);
  if (events.length === 0 && !isImportUnfinished(roster, list)) return [];
  const part = events.slice(0, countFitting(events));
  const added = part.flatMap((event) => (event.type === 'PersonAdded' ? event.data.personId : []));
  // If the list's first person is new, they are the first to be added.
  const firstPersonId = firstKnownId(roster, list) ?? added[0] ?? '';
  const data = {
    firstPersonId,
    listed: list.people.length,
    added: importing.addedSoFar + added.length,
    reserved: part.length < events.length ? roomFor(events.slice(part.length)) : null,
  };
  return [...part, { type: 'PeopleImported', data }];
}

export function isImportUnfinished(roster: Roster, list: PeopleList): boolean {
  return roster.reservations.has(keyOf(roster, list));
}

function keyOf(roster: Roster, list: PeopleList): string {
  return reservationKey(firstKnownId(roster, list), list.people.length);
}

function firstKnownId(roster: Roster, { people: [first] }: PeopleList): string | undefined {
  return first && roster.personByIdentity.get(identityOf(first));
}

function countFitting(events: RosterEvent[]): number {
  const encoder = new TextEncoder();
  let bytes = 0;
  const overflowing = events.findIndex((event) => {
    // Text is stored encrypted, in base64.
    bytes += ENVELOPE_BYTES + (encoder.encode(JSON.stringify(event)).length * 4) / 3;
    return bytes > PART_BYTES;
  });
  return overflowing === -1 ? events.length : Math.max(overflowing, 1);
}

function roomFor(events: RosterEvent[]): Room {
  const room: Room = { people: 0, groups: 0, members: {} };
  for (const event of events) {
    if (event.type === 'PersonAdded') room.people++;
    if (event.type === 'GroupCreated') room.groups++;
    if (event.type === 'MemberJoined') room.members[event.data.groupId] = event.data.personIds.length;
  }
  return room;
}
