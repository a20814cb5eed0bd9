import { Database } from '@chalkpost/database';
import { causedBy, Streams, systemOrigin, type Appended, type Position } from '@chalkpost/event-store';
import type { FollowUp, FollowUpResult } from '@chalkpost/jobs';
import type { Bringing } from '@chalkpost/kernel';
import { rosterEvents, rosterOf, type RosterEvent } from '@chalkpost/roster';
import { systemAccess } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { findActiveRunIds } from './run-queries';
import { runStream } from './run.rules';
import { endRunIfLost } from './change-run.rules';

type Departure = Appended<Bringing<RosterEvent, typeof rosterEvents, 'end-runs'>>;

/** Ends the runs that deleting or archiving has left with nobody. */
@Injectable()
export class EndRuns implements FollowUp<Departure> {
  readonly needsReadTables = true;

  constructor(
    private readonly streams: Streams,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async run(event: Departure): Promise<FollowUpResult> {
    const { teacher } = event;
    const addressees = event.type === 'PersonDeleted' ? { personIds: [event.data.personId] } : event.data;
    const positions: Position[] = [];
    for (const runId of await findActiveRunIds(
      this.database.sql,
      systemAccess(teacher),
      addressees,
      this.clock.now(),
    )) {
      const origin = systemOrigin(causedBy(event));
      const { position } = await this.streams.executeAtHead(runStream, runId, origin, async (run) =>
        endRunIfLost(run, await rosterOf(this.streams, teacher)),
      );
      positions.push(position);
    }
    return { position: positions.sort().at(-1) };
  }
}
