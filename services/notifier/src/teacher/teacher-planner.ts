import { BUNDLE_FOR, channels, nextReportTime, type DomainEvent, type OpenAccount } from '@chalkpost/domain';
import type { Notice } from '@chalkpost/event-bus';
import { accountOf, causedBy, Streams, type Logged } from '@chalkpost/event-store';
import { groupBy } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { Planned } from '../due-work/task';
import { NoticedEvents } from '../noticed-events';

/** After these, a teacher may be owed word sooner than was planned. */
const bringsNews: string[] = [
  'WorkSubmitted',
  'InstanceCreated',
  'InstanceRescheduled',
  'RecipientsFixed',
  'RecipientsAdded',
  'RecipientsRestored',
  'RecipientsExtended',
  'DueDateCorrected',
  'HandInDismissed',
  'WorkReviewed',
  'WorkReopened',
  'ProfileUpdated',
  'PreferencesUpdated',
] satisfies DomainEvent['type'][];

/** A teacher has at most three tasks, and each finds out for itself what there is to say. So this only says when to look. */
@Injectable()
export class TeacherPlanner {
  constructor(
    private readonly noticed: NoticedEvents,
    private readonly streams: Streams,
  ) {}

  async plan(notices: Notice[]): Promise<Planned[]> {
    // The first gives the earliest time.
    const events = await this.noticed.firstEvents(notices, bringsNews);

    const planned: Planned[] = [];
    for (const [teacher, own] of groupBy(events, (event) => event.teacher)) {
      const account = await accountOf(this.streams, teacher);
      planned.push(...own.flatMap((event) => tasksFor(account, event)));
    }
    return planned;
  }
}

function tasksFor(account: OpenAccount, event: Logged<DomainEvent>): Planned[] {
  const [at, cause] = [Date.parse(event.occurredAt), causedBy(event)];
  const wanted =
    event.type === 'WorkSubmitted' ? channels.filter((channel) => account.wantedSince[channel]) : [];
  const planned = wanted.map((channel): Planned => ({
    task: { kind: `hand-in-${channel}`, cause },
    dueAt: at + BUNDLE_FOR[channel],
  }));
  if (!account.wantedSince.report) return planned;
  // In a new zone, Monday morning may have come already.
  const dueAt = event.type === 'ProfileUpdated' ? at : nextReportTime(account, at);
  return [...planned, { task: { kind: 'weekly-report', cause }, dueAt }];
}
