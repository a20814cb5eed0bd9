import { causedBy, parseStreamName, Streams, type Logged } from '@chalkpost/event-store';
import { instanceStream } from '@chalkpost/homework';
import type { PlannedJob, Planner } from '@chalkpost/jobs';
import type { Fact } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { RunSteps } from './run.job';
import { runStream } from './run.rules';

/**
 * Plans an immediate job for a run after one of its own events, or an event of an instance that is one of its
 * steps.
 */
@Injectable()
export class RunPlanner implements Planner {
  readonly needsOnlyFirst = true;

  constructor(
    private readonly streams: Streams,
    private readonly clock: Clock,
  ) {}

  async plan(events: Logged<Fact>[]): Promise<PlannedJob[]> {
    const planned: PlannedJob[] = [];
    for (const event of events) {
      const { kind, id } = parseStreamName(event.stream);
      const runId =
        kind === runStream.name
          ? id
          : (await this.streams.read(instanceStream, id, event.teacher)).terms?.runId;
      if (runId) planned.push(RunSteps.type.at(this.clock.now(), { runId, cause: causedBy(event) }));
    }
    return planned;
  }
}
