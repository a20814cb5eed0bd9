import { refuseBeyond } from '@chalkpost/accounts/rules';
import type { PricePlan } from '@chalkpost/contract';
import { reserved } from '../import/reservations.rules';
import type { RosterEvent } from './roster-events.rules';
import type { Roster } from './roster-state.rules';

/** Only growth is refused, so a teacher whose price plan has lapsed can still change and remove what they have. */
export function refuseRosterBeyond(plan: PricePlan, roster: Roster, events: RosterEvent[]): void {
  const added = (type: RosterEvent['type']): number => events.filter((event) => event.type === type).length;
  refuseBeyond(plan, 'people', added('PersonAdded'), () => roster.people.size + reserved(roster, 'people'));
  refuseBeyond(
    plan,
    'groups',
    added('GroupCreated'),
    () => roster.groups.count(({ deleted }) => !deleted) + reserved(roster, 'groups'),
  );
}
