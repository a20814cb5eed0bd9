import { isCurrentGroup } from '../archive/current.rules';
import type { PersonDetails } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { isLikeGroupName } from './like-names.rules';
import { byLikeness, NearMatches, type NearMatch } from './near-matches.rules';

type Typed = Pick<PersonDetails, 'fullName' | 'email' | 'externalId'>;

/** The existing people who may be the same as someone about to be added, the likeliest first. */
export function similarPeople({ people }: Roster, typed: Typed): NearMatch<Typed & { id: string }>[] {
  const near = new NearMatches([typed]);
  const found = [...people].flatMap(([id, { details }]) =>
    near.of(details).map(({ likeness }) => ({ person: { ...details, id }, likeness })),
  );
  return found.sort(byLikeness);
}

/** The ids of the groups that a new group of this name may duplicate. */
export function similarGroups({ groups }: Roster, name: string): string[] {
  return [
    ...groups.filter((group) => isCurrentGroup(group) && isLikeGroupName(group.details.name, name)).keys(),
  ];
}
