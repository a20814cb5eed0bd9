import { isOutage } from '@chalkpost/database';
import { instanceStream, type Instance, type InstanceEvent } from '@chalkpost/domain';
import { Streams, systemOrigin } from '@chalkpost/event-store';
import { FollowUps } from '@chalkpost/follow-ups';
import { batchedBy, Clock, log, waitUntil } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { MailTask } from '../due-work/task';

const TRY_AGAIN_AFTER = 500;

export interface Outcome {
  task: Pick<MailTask, 'instanceId' | 'personId' | 'cause'>;
  decide(instance: Instance): InstanceEvent[];
}

/** Appends what became of each message, as it is known. Those of one instance that wait together share an append. */
@Injectable()
export class Recorder {
  /** Answers with the instance as it then stands. */
  readonly record = batchedBy(
    ({ task }: Outcome) => `${task.instanceId} ${task.cause.causationId}`,
    (outcomes) => this.recordTogether(outcomes),
  );

  constructor(
    private readonly streams: Streams,
    private readonly followUps: FollowUps,
    private readonly clock: Clock,
  ) {}

  private async recordTogether(outcomes: [Outcome, ...Outcome[]]): Promise<Instance> {
    const { instanceId, cause } = outcomes[0].task;
    await this.throughOutages(() =>
      this.streams.execute(instanceStream, instanceId, systemOrigin(cause), (instance) =>
        outcomes.flatMap((outcome) => outcome.decide(instance)),
      ),
    );
    // An address may have been corrected while its mail was on the way.
    const personIds = outcomes.map(({ task }) => task.personId);
    return (await this.followUps.settleFor(personIds, instanceId, cause)).instance;
  }

  /** To give up would be to forget that these were sent, and to send them again. */
  async throughOutages(append: () => Promise<unknown>): Promise<void> {
    for (;;) {
      try {
        return void (await append());
      } catch (err) {
        if (!isOutage(err)) throw err;
        log.warn({ err }, 'Mail that has been sent waits to be recorded');
        await waitUntil(this.clock, this.clock.now() + TRY_AGAIN_AFTER);
      }
    }
  }
}
