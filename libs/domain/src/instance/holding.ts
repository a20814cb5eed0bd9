import type { Roster } from '../roster/roster';
import { termsOf, type Instance } from './instance';

/** Tells who is still in the sending's audience. A group deleted after it left keeps its members for this. */
export function holders(instance: Instance, roster: Roster): (personId: string) => boolean {
  const { personId: addressee, groupIds } = termsOf(instance);
  const fixedAt = instance.fixed?.rosterRevision ?? roster.revision;
  const sentTo = groupIds
    .flatMap((id) => roster.groups.get(id) ?? [])
    .filter(({ deletedRevision = Infinity }) => deletedRevision > fixedAt);
  return (id) =>
    roster.people.has(id) && (addressee !== null || sentTo.some(({ members }) => members.has(id)));
}

/** Whether the sending was not yet due at that time. An extension does not reach back to when it had lapsed. */
export function wasOpenAt(instance: Instance, time: number): boolean {
  const lapsed = instance.lapses.some(({ from, until }) => from <= time && time < until);
  return time < Date.parse(termsOf(instance).dueDate) && !lapsed;
}
