import type { Reader } from '../people/readers.rules';
import type { Roster } from '../roster/roster-state.rules';

interface LinkHolder {
  personId: string;
  generation: number;
}

/** No link has this generation. */
export const ENDED = -1;

/** The id that a person has now, after any number of merges. */
export function mergedId(roster: Roster, personId: string): string {
  return followLink(roster, { personId, generation: ENDED }, 'student').personId;
}

/** The person whom this link belongs to now, after any merges. */
export function followLink({ merges }: Roster, link: LinkHolder, reader: Reader): LinkHolder {
  let { personId, generation } = link;
  for (let merge = merges.get(personId); merge; merge = merges.get(personId)) {
    personId = merge.into;
    generation = generation === merge.generations[reader] ? (merge.standFor[reader] ?? ENDED) : ENDED;
  }
  return { personId, generation };
}

/** Everyone who has been merged into this person, in one step or in several. */
export function duplicatesOf(roster: Roster, personId: string): string[] {
  return [...roster.merges.keys()].filter((id) => mergedId(roster, id) === personId);
}
