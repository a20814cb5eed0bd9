import { instanceStream, type DomainEvent } from '@chalkpost/domain';
import type { Notice } from '@chalkpost/event-bus';
import { causedBy, parseStreamName, Streams } from '@chalkpost/event-store';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { Planned } from '../due-work/task';
import { NoticedEvents } from '../noticed-events';

/** After these, a step may be due sooner than was planned, or a student may have passed the step before one that waits. */
const bringsTurns: string[] = [
  'PlanAssigned',
  'RepeatStarted',
  'StepsMoved',
  'StepsSkipped',
  'HeldStepReleased',
  'StepUnblocked',
  'RunZoneChanged',
  'RunResumed',
  'RecipientsFixed',
  'RecipientsAdded',
  'RecipientsCanceled',
  'RecipientsTickedOff',
  'WorkSubmitted',
  'WorkReviewed',
] satisfies DomainEvent['type'][];

@Injectable()
export class RunPlanner {
  constructor(
    private readonly noticed: NoticedEvents,
    private readonly streams: Streams,
    private readonly clock: Clock,
  ) {}

  async plan(notices: Notice[]): Promise<Planned[]> {
    const planned: Planned[] = [];
    for (const event of await this.noticed.firstEvents(notices, bringsTurns)) {
      const { kind, id } = parseStreamName(event.stream);
      const runId =
        kind === 'run' ? id : (await this.streams.read(instanceStream, id, event.teacher)).terms?.runId;
      if (!runId) continue;
      const [cause, dueAt] = [causedBy(event), this.clock.now()];
      planned.push({ task: { kind: 'run', runId, cause }, dueAt });
      if (event.type === 'StepsSkipped') planned.push({ task: { kind: 'skip-mail', runId, cause }, dueAt });
    }
    return planned;
  }
}
