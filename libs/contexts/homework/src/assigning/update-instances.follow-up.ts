import { Database } from '@chalkpost/database';
import { causedBy, type Position } from '@chalkpost/event-store';
import type { FollowUp, FollowUpResult } from '@chalkpost/jobs';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { findDependents, type ChangeAround } from './dependents';
import { InstanceAdvancer } from './instance-advancer';

/** Brings instances into line with a change to the roster or to their assignment. */
@Injectable()
export class UpdateInstances implements FollowUp<ChangeAround> {
  readonly needsReadTables = true;

  constructor(
    private readonly advancer: InstanceAdvancer,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async run(event: ChangeAround, deadline: number): Promise<FollowUpResult> {
    const positions: Position[] = [];
    for (const instanceId of await findDependents(this.database.sql, event)) {
      if (this.clock.now() > deadline) return { againAt: deadline };
      positions.push((await this.advancer.settle(instanceId, causedBy(event))).position);
    }
    return { position: positions.sort().at(-1) };
  }
}
