import { UsageLedger } from '@chalkpost/billing';
import { isHeldUnsent, readers, termsOf } from '@chalkpost/domain';
import { FollowUps } from '@chalkpost/follow-ups';
import { Progress } from '@chalkpost/read-models';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { DueWork } from './due-work/due-work';
import type { FollowUpTask, InstanceTask } from './due-work/task';
import { Erasures } from './erasures';
import { NoticedEvents } from './noticed-events';

const WAIT_FOR_PROJECTOR = 500;

/** The tasks that send no mail themselves. Each answers with when to come back, if at all. */
@Injectable()
export class Timers {
  constructor(
    private readonly followUps: FollowUps,
    private readonly erasures: Erasures,
    private readonly ledger: UsageLedger,
    private readonly noticed: NoticedEvents,
    private readonly dueWork: DueWork,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {}

  /** Lets a scheduled sending leave when its time has come. */
  async advance({ instanceId, cause }: InstanceTask): Promise<number | undefined> {
    const { instance } = await this.followUps.settle(instanceId, cause);
    const { scheduledSendDate } = termsOf(instance);
    return instance.fixed || instance.canceled || isHeldUnsent(instance) || !scheduledSendDate
      ? undefined
      : Date.parse(scheduledSendDate);
  }

  async followUp(task: FollowUpTask): Promise<number | undefined> {
    const event = await this.noticed.eventAt(task);
    if (!event) return undefined;
    if (event.type === 'ErasureRequested' || event.type === 'AccountErased')
      return this.erasures.finish(event);
    if (event.type === 'UsageReserved') {
      await this.ledger.finish(event);
      return undefined;
    }
    // The read tables say which instances are affected. Mail must not queue behind a wait for them.
    const shown = await this.progress.reaches(task.position, this.clock.now());
    if (!shown) return this.clock.now() + WAIT_FOR_PROJECTOR;
    await this.followUps.endRuns(event);
    const instanceIds = await this.followUps.affectedBy(event);
    for (const instanceId of instanceIds) await this.followUps.settle(instanceId, task.cause);
    if (event.type === 'PersonUpdated' || event.type === 'Resubscribed') {
      // Mail that is waiting for its next try may now have the right address, and reminders may be wanted again.
      const { personId } = event.data;
      await this.dueWork.startAfresh(
        instanceIds.flatMap((instanceId) =>
          readers.map((reader) => ({ kind: 'mail', instanceId, personId, reader, cause: task.cause })),
        ),
      );
    }
    return undefined;
  }
}
