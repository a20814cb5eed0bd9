import { Streams, systemOrigin, type Cause } from '@chalkpost/event-store';
import { recordThroughOutages } from '@chalkpost/jobs';
import { batchedBy, Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { InstanceAdvancer } from '../assigning/instance-advancer';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { instanceStream, type Instance } from '../instances/instance.rules';

interface Outcome {
  job: { instanceId: string; personId: string; cause: Cause };
  decide(instance: Instance): InstanceEvent[];
}

/** Appends the outcome of each message. Outcomes for one instance that arrive together share an append. */
@Injectable()
export class OutcomeRecorder {
  /** Returns the instance as it then stands. */
  readonly record = batchedBy(
    ({ job }: Outcome) => `${job.instanceId} ${job.cause.causationId}`,
    (outcomes) => this.recordTogether(outcomes),
  );

  constructor(
    private readonly streams: Streams,
    private readonly advancer: InstanceAdvancer,
    private readonly clock: Clock,
  ) {}

  private async recordTogether(outcomes: [Outcome, ...Outcome[]]): Promise<Instance> {
    const { instanceId, cause } = outcomes[0].job;
    await recordThroughOutages(this.clock, () =>
      this.streams.execute(instanceStream, instanceId, systemOrigin(cause), (instance) =>
        outcomes.flatMap((outcome) => outcome.decide(instance)),
      ),
    );
    // An address may have been corrected while its mail was in flight.
    const personIds = outcomes.map(({ job }) => job.personId);
    return (await this.advancer.settleFor(personIds, instanceId, cause)).instance;
  }
}
