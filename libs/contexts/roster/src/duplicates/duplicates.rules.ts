import type { PersonDetails } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { isLikeGroupName } from './like-names.rules';
import { byLikeness, NearMatches, type NearMatch } from './near-matches.rules';

type Typed = Pick<PersonDetails, 'fullName' | 'email' | 'externalId'>;

/** Those whom somebody who is about to be added may be, the likeliest first. */
export function similarPeople({ people }: Roster, typed: Typed): NearMatch<Typed & { id: string }>[] {
  const near = new NearMatches([typed]);
  const found = [...people].flatMap(([id, { details }]) =>
    near.of(details).map(({ likeness }) => ({ person: { ...details, id }, likeness })),
  );
  return found.sort(byLikeness);
}

/** The ids of the groups that a new one of this name may double. */
export function similarGroups({ groups }: Roster, name: string): string[] {
  return [...groups.filter(({ details, deleted }) => !deleted && isLikeGroupName(details.name, name)).keys()];
}
