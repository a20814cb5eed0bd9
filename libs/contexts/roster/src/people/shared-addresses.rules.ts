import { addressKey } from '@chalkpost/contract';
import type { Roster } from '../roster/roster-state.rules';

/** Counted once for each state of the roster, and not for each of an instance's messages. */
const counted = new WeakMap<Roster['people'], Map<string, number>>();

/** Whether mail about more than one person goes there, as it does for siblings. */
export function isSharedAddress({ people }: Roster, address: string): boolean {
  const counts = counted.get(people) ?? peopleByAddress(people);
  counted.set(people, counts);
  return (counts.get(addressKey(address)) ?? 0) > 1;
}

function peopleByAddress(people: Roster['people']): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { details } of people.values()) {
    for (const address of new Set([
      addressKey(details.email),
      details.guardianEmail && addressKey(details.guardianEmail),
    ]))
      if (address) counts.set(address, (counts.get(address) ?? 0) + 1);
  }
  return counts;
}
