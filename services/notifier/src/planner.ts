import {
  instanceStream,
  nextMail,
  peopleIn,
  readers,
  type DomainEvent,
  type InstanceEvent,
} from '@chalkpost/domain';
import { causedBy, parseStreamName, Streams, type Logged } from '@chalkpost/event-store';
import type { Notice } from '@chalkpost/event-bus';
import { dependentsOf, mayNeedFollowUp } from '@chalkpost/follow-ups';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { Planned } from './due-work/task';
import { NoticedEvents } from './noticed-events';

/** After these, someone may be owed mail sooner than was planned. Other events only ever put mail off. */
const bringsMail: string[] = [
  'RecipientsFixed',
  'RecipientsAdded',
  'RecipientsRestored',
  'RecipientsMerged',
  'RecipientsExtended',
  'InstanceCorrected',
  'DueDateCorrected',
  'RecipientsCanceled',
  'InstanceCanceled',
  'ResendRequested',
  'RedeliveryRequested',
  'RemindersRequested',
  'WorkReviewed',
  'WorkReopened',
  'HandInDismissed',
] satisfies InstanceEvent['type'][];

/** After these, a sending may be due to leave, count otherwise towards its month, or owe mail to a corrected address. */
const needsSettling: string[] = [
  'InstanceCreated',
  'InstanceRescheduled',
  'InstanceExtended',
  'InstanceCorrected',
  'InstanceCanceled',
  'RecipientsAdded',
  'EmailBounced',
] satisfies InstanceEvent['type'][];

/** After these, something is to be erased. */
const bringsErasure: string[] = ['ErasureRequested', 'AccountErased'] satisfies DomainEvent['type'][];

/** A command that has reserved usage gets this long to finish by itself. */
const TIME_TO_FINISH = 10_000;

/** Works out from the streams, at their heads, what is owed and when. So order and repeats do not matter. */
@Injectable()
export class Planner {
  constructor(
    private readonly noticed: NoticedEvents,
    private readonly streams: Streams,
    private readonly clock: Clock,
  ) {}

  async plan(notices: Notice[]): Promise<Planned[]> {
    const planned: Planned[][] = [];
    for (const notice of notices) {
      if (
        notice.type === 'ReplyReceived' ||
        notice.type === 'HomeworkHeld' ||
        notice.type === 'UsageReserved' ||
        bringsErasure.includes(notice.type) ||
        needsSettling.includes(notice.type) ||
        bringsMail.includes(notice.type) ||
        mayNeedFollowUp(notice.type)
      ) {
        const event = await this.noticed.eventAt(notice);
        if (event) planned.push(await this.tasksFor(event));
      }
    }
    return planned.flat();
  }

  private async tasksFor(event: Logged<DomainEvent>): Promise<Planned[]> {
    const { stream, revision, type, position } = event;
    const cause = causedBy(event);
    const now = this.clock.now();
    const followUp = { kind: 'follow-up', stream, revision, type, position, cause } as const;
    if (event.type === 'UsageReserved')
      return [{ task: followUp, dueAt: Date.parse(event.occurredAt) + TIME_TO_FINISH }];
    if (bringsErasure.includes(type)) return [{ task: followUp, dueAt: now }];
    if (mayNeedFollowUp(event.type)) return dependentsOf(event) ? [{ task: followUp, dueAt: now }] : [];

    const instanceId = parseStreamName(stream).id;
    if (type === 'HomeworkHeld') return [{ task: { kind: 'hold-mail', instanceId, cause }, dueAt: now }];
    if (event.type === 'ReplyReceived') {
      const { personId, replyId } = event.data;
      return [{ task: { kind: 'forward', instanceId, personId, replyId, cause }, dueAt: now }];
    }
    const instance = await this.streams.read(instanceStream, instanceId, event.teacher);
    const settling: Planned[] = needsSettling.includes(type)
      ? [{ task: { kind: 'advance', instanceId, cause }, dueAt: now }]
      : [];
    const personIds =
      type === 'InstanceCanceled' || type === 'InstanceCorrected'
        ? [...instance.recipients.keys()]
        : peopleIn(event as InstanceEvent);
    const mails = personIds.flatMap((personId) =>
      readers.flatMap((reader): Planned[] => {
        const owed = nextMail(instance, personId, now, reader);
        return owed ? [{ task: { kind: 'mail', instanceId, personId, reader, cause }, dueAt: owed.at }] : [];
      }),
    );
    return [...settling, ...mails];
  }
}
