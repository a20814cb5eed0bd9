import type { PricePlan } from '@chalkpost/contract';
import type { Cause, Origin } from '@chalkpost/event-store';
import type { Roster } from '@chalkpost/roster';
import type { Claim } from './usage-claim.rules';

export interface Reservation {
  instanceId: string;
  month: string;
  claim: Claim;
  plan: PricePlan;
  roster: Roster;
}

/** The monthly limits, as homework needs them. Billing implements this. */
export abstract class UsageMeter {
  /** Throws `PlanLimit` if the month has no room for the instance. */
  abstract reserve(origin: Origin, reservation: Reservation): Promise<void>;

  /** Throws `PlanLimit` if a change of the roster would send open homework to more people than a month has room for. */
  abstract refuseJoinBeyond(
    teacher: string,
    months: string[],
    plan: PricePlan,
    before: Roster,
    after: Roster,
  ): Promise<void>;

  /** Call it after an instance was sent, grew, moved or was canceled. `months` are all that it has ever been in. */
  abstract recount(instanceId: string, months: string[], cause: Cause): Promise<void>;
}
