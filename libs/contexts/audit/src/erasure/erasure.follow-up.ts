import { deletionEvents, type DeletionEvent } from '@chalkpost/accounts';
import { causedBy, type Appended } from '@chalkpost/event-store';
import { JobQueue, type FollowUp, type FollowUpResult } from '@chalkpost/jobs';
import type { Bringing } from '@chalkpost/kernel';
import { rosterEvents, type RosterEvent } from '@chalkpost/roster';
import { DAY } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { Erasure } from './erasure';

type ErasureEvent = Appended<
  | Bringing<RosterEvent, typeof rosterEvents, 'erase'>
  | Bringing<DeletionEvent, typeof deletionEvents, 'erase'>
>;

/**
 * The notifier's part of an erasure: it clears the job queue, and finishes whatever a crashed request left
 * undone.
 */
@Injectable()
export class FinishErasure implements FollowUp<ErasureEvent> {
  constructor(
    private readonly erasure: Erasure,
    private readonly jobQueue: JobQueue,
    private readonly clock: Clock,
  ) {}

  /** Runs once more after a day, to catch a late upload or message whose process died before it could remove it. */
  async run(event: ErasureEvent): Promise<FollowUpResult> {
    const { teacher } = event;
    if (event.type === 'ErasureRequested') {
      await this.jobQueue.dropOfPerson(teacher, event.data.personId);
      await this.erasure.erasePerson(event.data.personId, causedBy(event));
    } else {
      await this.jobQueue.dropOfAccount(event);
      await this.erasure.removeStored({ teacher });
    }
    const lastRun = Date.parse(event.occurredAt) + DAY;
    return { againAt: this.clock.now() < lastRun ? lastRun : undefined };
  }
}
