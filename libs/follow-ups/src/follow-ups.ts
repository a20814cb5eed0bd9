import type { UsageLedger } from '@chalkpost/billing';
import type { Sql } from '@chalkpost/database';
import {
  advance,
  assignmentStream,
  endRunIfLost,
  instanceStream,
  runStream,
  termsOf,
  type DomainEvent,
  type Instance,
  type Roster,
  type Transport,
} from '@chalkpost/domain';
import {
  causedBy,
  parseStreamName,
  rosterOf,
  systemOrigin,
  type Appended,
  type Cause,
  type Position,
  type Streams,
} from '@chalkpost/event-store';
import { findActiveRunIds, findInstanceIds } from '@chalkpost/read-models';
import type { Clock } from '@chalkpost/runtime';
import { dependentsOf } from './dependents';

/** An instance and its roster, both read to their heads, with nothing left to follow up. */
export interface Standing {
  instance: Instance;
  roster: Roster;
}

export interface Settled extends Standing {
  position: Position;
}

/**
 * The second half of a step across streams, such as canceling a deleted person's homework. The
 * request that took the first half runs it, so that its answer shows the whole; the notifier runs it
 * again from the log, in case that process died in between.
 */
export class FollowUps {
  constructor(
    private readonly streams: Streams,
    private readonly ledger: UsageLedger,
    private readonly db: Sql,
    private readonly transport: Transport,
    private readonly clock: Clock,
  ) {}

  /** The instances that an event may change. The read tables must already show that event. */
  async affectedBy(event: Appended<DomainEvent>): Promise<string[]> {
    // Its place in a month is free for the teacher's next request.
    if (event.type === 'InstanceCanceled' || event.type === 'InstanceRescheduled')
      return [parseStreamName(event.stream).id];
    const dependents = dependentsOf(event);
    return dependents ? findInstanceIds(this.db, event.teacher, dependents) : [];
  }

  /** Ends the runs that a deletion has left with nobody. Answers with how far the log then reaches, if there were any. */
  async endRuns(event: Appended<DomainEvent>): Promise<Position | undefined> {
    if (event.type !== 'GroupDeleted' && event.type !== 'PersonDeleted') return undefined;
    const { teacher } = event;
    const deletedId = event.type === 'GroupDeleted' ? event.data.groupId : event.data.personId;
    const positions: Position[] = [];
    for (const runId of await findActiveRunIds(this.db, teacher, deletedId, this.clock.now())) {
      const origin = systemOrigin(causedBy(event));
      const { position } = await this.streams.execute(runStream, runId, origin, async (run) =>
        endRunIfLost(run, await rosterOf(this.streams, teacher)),
      );
      positions.push(position);
    }
    return positions.sort().at(-1);
  }

  /** Like `settle` for some recipients. Usually nothing is left to do, and one round trip shows it. */
  async settleFor(personIds: string[], instanceId: string, cause: Cause): Promise<Standing> {
    const { streams, transport } = this;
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
    const { streams, transport } = this;
    for (;;) {
      let seen: Standing | undefined;
      const { events, position } = await streams.execute(
        instanceStream,
        instanceId,
        systemOrigin(cause),
        async (instance, now) => {
          // Read after the instance, the roster is at least as new as any that an earlier step saw.
          const roster = await rosterOf(streams, cause.teacher);
          const assignment = instance.fixed
            ? assignmentStream.initial
            : await streams.read(assignmentStream, termsOf(instance).assignmentId, cause.teacher);
          seen = { instance, roster };
          return advance(instance, { roster, assignment, transport, now }, only);
        },
      );
      if (!seen || events.length > 0) continue;
      if (!only) await this.ledger.recount(instanceId, seen.instance.months, cause);
      return { ...seen, position };
    }
  }
}
