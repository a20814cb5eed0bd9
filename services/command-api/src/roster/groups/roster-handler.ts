import { Entitlements } from '@chalkpost/accounts';
import type { PricePlan } from '@chalkpost/contract';
import { Streams, type Origin } from '@chalkpost/event-store';
import { GroupJoins } from '@chalkpost/homework';
import {
  refuseRosterBeyond,
  rosterStream,
  withoutLapsedReservations,
  type Roster,
  type RosterEvent,
} from '@chalkpost/roster';
import { Injectable } from '@nestjs/common';
import { StreamHandler } from '../../cqrs/handlers';
import type { CommandResult } from '../../cqrs/messages';

type RosterRule = (roster: Roster) => RosterEvent[];

@Injectable()
export abstract class RosterHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly entitlements: Entitlements,
    private readonly joins: GroupJoins,
  ) {
    super(streams);
  }

  /** Runs a rule on the teacher's roster, and returns the id of the person or group that it is about. */
  protected async onRoster(id: string, origin: Origin, rule: RosterRule): Promise<CommandResult> {
    const plan = await this.entitlements.planOf(origin.workspace);
    const done = await this.decide(rosterStream, origin.workspace, origin, (stored, now) =>
      withinPlan(plan, withoutLapsedReservations(stored, now), rule),
    );
    return { ...done, id };
  }

  /** Like `onRoster`, for a rule that may move people, or send them a group's open homework. */
  protected async onMemberships(id: string, origin: Origin, rule: RosterRule): Promise<CommandResult> {
    const { workspace: teacher } = origin;
    const plan = await this.entitlements.planOf(teacher);
    const done = await this.decideAtHead(rosterStream, teacher, origin, async (stored, now) => {
      const roster = withoutLapsedReservations(stored, now);
      return await this.joins.complete(withinPlan(plan, roster, rule), {
        access: origin,
        plan,
        roster,
        now,
      });
    });
    return { ...done, id };
  }
}

/** The price plan's limits are exact, since they are checked against the very revision that is appended to. */
function withinPlan(plan: PricePlan, roster: Roster, rule: RosterRule): RosterEvent[] {
  const events = rule(roster);
  refuseRosterBeyond(plan, roster, events);
  return events;
}
