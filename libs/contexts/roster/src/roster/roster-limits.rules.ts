import { refuseBeyond } from '@chalkpost/accounts/rules';
import type { PricePlan } from '@chalkpost/contract';
import { isCurrentGroup } from '../archive/current.rules';
import { reserved } from '../import/reservations.rules';
import type { RosterEvent } from './roster-events.rules';
import type { Roster } from './roster-state.rules';

/** Only growth is refused, so a teacher whose price plan has lapsed can still change, archive and remove what they have. */
export function refuseRosterBeyond(plan: PricePlan, roster: Roster, events: RosterEvent[]): void {
  const added = (type: RosterEvent['type']): number => events.filter((event) => event.type === type).length;
  const restored = events.flatMap(({ type, data }) => (type === 'PeopleRestored' ? data.personIds : []));
  refuseBeyond(
    plan,
    'people',
    added('PersonAdded') + restored.length,
    () => roster.people.size - roster.archivedPeople.size + reserved(roster, 'people'),
  );
  refuseBeyond(
    plan,
    'groups',
    added('GroupCreated') + added('GroupRestored'),
    () => roster.groups.count(isCurrentGroup) + reserved(roster, 'groups'),
  );
}
