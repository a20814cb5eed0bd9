import { Entitlements } from '@chalkpost/billing';
import {
  refuseRosterBeyond,
  rosterStream,
  withoutLapsedReservations,
  type Roster,
  type RosterEvent,
} from '@chalkpost/domain';
import { Streams, type Origin } from '@chalkpost/event-store';
import { Injectable } from '@nestjs/common';
import type { Done } from '../http/acknowledging';
import { StreamHandler } from './handlers';

@Injectable()
export abstract class RosterHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly entitlements: Entitlements,
  ) {
    super(streams);
  }

  /**
   * Runs a rule on the teacher's roster, and answers with the id of the person or group that it is about.
   * The plan's limits are exact, since they are checked against the very revision that is appended to.
   */
  protected async onRoster(
    id: string,
    origin: Origin,
    rule: (roster: Roster) => RosterEvent[],
  ): Promise<Done> {
    const plan = await this.entitlements.planOf(origin.teacher);
    const done = await this.decide(rosterStream, origin.teacher, origin, (stored, now) => {
      const roster = withoutLapsedReservations(stored, now);
      const events = rule(roster);
      refuseRosterBeyond(plan, roster, events);
      return events;
    });
    return { ...done, id };
  }
}
