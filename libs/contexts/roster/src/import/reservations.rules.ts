import type { Roster } from '../roster/roster-state.rules';

/** An import that has made no progress for this long was interrupted, and loses its reservation. */
const LAPSES_AFTER = 10 * 60_000;

/**
 * Distinguishes a repeated import from a different one, without using personal data that would have to be
 * erased.
 */
export function reservationKey(firstPersonId: string | undefined, listed: number): string {
  return `${firstPersonId} ${listed}`;
}

export function withoutLapsedReservations(roster: Roster, now: number): Roster {
  return { ...roster, reservations: roster.reservations.filter(({ madeAt }) => now - madeAt < LAPSES_AFTER) };
}

/** How many people or groups unfinished imports are still to add. */
export function reserved({ reservations }: Roster, what: 'people' | 'groups'): number {
  return reservations.reduce((sum, room) => sum + room[what], 0);
}

export function reservedMembers({ reservations }: Roster, groupId: string): number {
  return reservations.reduce((sum, { members }) => sum + (members[groupId] ?? 0), 0);
}
