import { Streams, systemOrigin, type Cause, type Position } from '@chalkpost/event-store';
import { Mailer } from '@chalkpost/mail';
import { rosterOf, type Roster } from '@chalkpost/roster';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { assignmentStream } from '../assignments/assignment.rules';
import { instanceStream, termsOf, type Instance } from '../instances/instance.rules';
import { advance } from './advance.rules';
import { UsageMeter } from './usage-meter';

/** An instance and its roster, both read to their heads, with nothing left to follow up. */
export interface InstanceWithRoster {
  instance: Instance;
  roster: Roster;
}

export interface Settled extends InstanceWithRoster {
  position: Position;
}

/** Runs the rule `advance` on an instance until nothing is left to do, and keeps the month's usage in step. */
@Injectable()
export class InstanceAdvancer {
  constructor(
    private readonly streams: Streams,
    private readonly usage: UsageMeter,
    private readonly mailer: Mailer,
    private readonly clock: Clock,
  ) {}

  /** Like `settle` for some recipients. Usually nothing is left to do, and one round trip shows it. */
  async settleFor(personIds: string[], instanceId: string, cause: Cause): Promise<InstanceWithRoster> {
    const { streams } = this;
    const { transport } = this.mailer;
    const [instance, roster] = await Promise.all([
      streams.read(instanceStream, instanceId, cause.teacher),
      rosterOf(streams, cause.teacher),
    ]);
    const around = { roster, transport, assignment: assignmentStream.initial, now: this.clock.now() };
    const isSettled = instance.fixed && advance(instance, around, personIds).length === 0;
    return isSettled ? { instance, roster } : this.settle(instanceId, cause, personIds);
  }

  /** Follows up all that is left, or only what concerns some recipients. */
  async settle(instanceId: string, cause: Cause, only?: string[]): Promise<Settled> {
    const { streams } = this;
    const { transport } = this.mailer;
    for (;;) {
      let seen: InstanceWithRoster | undefined;
      const { events, position } = await streams.executeAtHead(
        instanceStream,
        instanceId,
        systemOrigin(cause),
        async (instance, now) => {
          // The roster is read after the instance, so it is at least as new as any that an earlier step saw.
          const roster = await rosterOf(streams, cause.teacher);
          const assignment = instance.fixed
            ? assignmentStream.initial
            : await streams.read(assignmentStream, termsOf(instance).assignmentId, cause.teacher);
          seen = { instance, roster };
          return advance(instance, { roster, assignment, transport, now }, only);
        },
      );
      if (!seen || events.length > 0) continue;
      if (!only) await this.usage.recount(instanceId, seen.instance.months, cause);
      return { ...seen, position };
    }
  }
}
