import type { RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';

/** A person already has an assignment that the group they are joining was also sent, in another instance. */
export interface SetTwice {
  groupId: string;
  personId: string;
  assignmentId: string;
}

/** By group, the known people who join it in these events and either leave another or are sent its open homework. */
export function whoMayBringWork(
  roster: Roster,
  events: RosterEvent[],
): { groupId: string; personIds: string[] }[] {
  const leaving = new Set(events.flatMap(({ type, data }) => (type === 'MemberLeft' ? data.personIds : [])));
  return events.flatMap(({ type, data }) => {
    if (type !== 'MemberJoined') return [];
    const personIds = data.personIds.filter(
      (id) => leaving.has(id) || (data.sendOpenHomework && roster.people.has(id)),
    );
    return personIds.length > 0 ? [{ groupId: data.groupId, personIds }] : [];
  });
}

/**
 * Adds to each join event the assignments that its people already have. People with the same ones share an
 * event.
 */
export function withWorkBrought(events: RosterEvent[], setTwice: SetTwice[]): RosterEvent[] {
  const brought = new Map<string, string[]>();
  for (const { groupId, personId, assignmentId } of setTwice) {
    const key = `${groupId} ${personId}`;
    brought.set(key, [...(brought.get(key) ?? []), assignmentId].sort());
  }
  return events.flatMap((event): RosterEvent[] => {
    if (event.type !== 'MemberJoined') return [event];
    const alike = new Map<string, { personIds: string[]; brings?: string[] }>();
    for (const personId of event.data.personIds) {
      const brings = brought.get(`${event.data.groupId} ${personId}`);
      const part = alike.get(String(brings)) ?? { personIds: [], ...(brings && { brings }) };
      part.personIds.push(personId);
      alike.set(String(brings), part);
    }
    return [...alike.values()].map((part) => ({ ...event, data: { ...event.data, ...part } }));
  });
}
