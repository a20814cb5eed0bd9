import type { Fault, Transport } from '@chalkpost/mail';
import type { Changes, Projected, Projection, Table } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import { expectsWork } from '../assignments/assignment.rules';
import type { InstanceEvent, Receipt, Review } from '../instances/instance-events.rules';
import { peopleIn } from '../instances/instance.rules';
import { isReminder } from '../mail/mail.rules';
import {
  isStudentsFeedback,
  mailChangedBy,
  mailColumns,
  nothingMailed,
  type MailColumns,
} from './recipient-mail';
import type { StatusFacts } from './status.rules';
import { dropEmptySums, workSums, workSumsTable } from './work-sums';

interface RecipientRow extends Omit<StatusFacts, 'dueAt' | 'feedbackFailed'>, Review, MailColumns {
  instanceId: string;
  personId: string;
  teacher: string;
  dueDate: string;
  deliveryDetail: string | null;
  deliveryFault: Fault | null;
  transport: Transport | null;
  queuedAt: string;
  /** The due time that came before their homework could be mailed. */
  heldFor: string | null;
  /** The last time that it was canceled for them, it was by the teacher and by name. */
  excused: boolean;
  sentAt: string | null;
  /** The last message other than the homework itself. Reminders count from it. */
  toldAt: string | null;
  remindedAt: string | null;
  submittedAt: string | null;
  late: boolean;
  onTimeAt: string | null;
  reviewedAt: string | null;
  redo: boolean;
}

const recipients: Table<RecipientRow> = {
  name: 'recipients',
  key: ['instanceId', 'personId'],
  sums: workSums,
};

const untroubled = { deliveryDetail: null, deliveryFault: null } as const;
const unmailed = { delivery: 'queued', ...untroubled, transport: null, sentAt: null } as const;
const notHandedIn = { progress: 'open', submittedAt: null, late: false, onTimeAt: null } as const;
const unreviewed = { feedback: null, score: null, reviewedAt: null, redo: false } as const;

/** What a merge takes from the one who was further. The columns about mail stay the kept person's. */
const workColumns = [
  ...(['progress', 'dueDate', 'excused', 'submittedAt', 'late', 'onTimeAt'] as const),
  ...(['feedback', 'score', 'reviewedAt', 'redo'] as const),
];

export const recipientProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    `create table recipients (
      instance_id uuid, person_id uuid, teacher uuid, progress text, due_date timestamptz, expects_work boolean,
      delivery text, delivery_detail text, delivery_fault text, transport text, queued_at timestamptz,
      sent_at timestamptz, told_at timestamptz, reminded_at timestamptz, submitted_at timestamptz, late boolean,
      on_time_at timestamptz, feedback text, score double precision, reviewed_at timestamptz, redo boolean,
      held_for timestamptz, excused boolean,
      ${mailColumns},
      primary key (instance_id, person_id)
    )`,
    `create index on recipients (person_id, progress)`,
    // What was never handed in stays open for ever, so the indexes for what presses must pass it by.
    `create index on recipients (teacher, due_date) where progress = 'open'`,
    `create index on recipients (teacher) where progress = 'open' and delivery <> 'sent'`,
    `create index on recipients (teacher) where progress = 'submitted'`,
    `create index on recipients (teacher) where feedback_fault is not null`,
    `create index on recipients (teacher, due_date)`,
    ...workSumsTable,
  ],

  project(event, rows) {
    const { streamId: instanceId, teacher } = event;
    if (event.type === 'InstanceCanceled')
      return rows.updateWhere(recipients, { instanceId, progress: 'open' }, { progress: 'canceled' });
    if (event.type === 'PersonErased')
      return rows.updateWhere(recipients, event.data, {
        deliveryDetail: null,
        feedbackDetail: null,
        feedback: null,
        score: null,
      });
    if (event.type === 'PersonDeleted')
      return rows.updateWhere(recipients, { personId: event.data.personId }, { wantsLink: false });
    if (event.type === 'RecipientsMerged') {
      const { personId, fromPersonId, takesOver } = event.data;
      const double = { instanceId, personId: fromPersonId };
      rows.move(recipients, double, { personId }, { take: takesOver ? workColumns : [] });
      return dropEmptySums(rows, fromPersonId);
    }
    if (event.type === 'RecipientsFixed' || event.type === 'RecipientsAdded') {
      const { personIds, dueDate, type } = event.data;
      const fresh = {
        ...notHandedIn,
        ...unmailed,
        ...nothingMailed,
        ...unreviewed,
        queuedAt: event.occurredAt,
        heldFor: null,
        excused: false,
        toldAt: null,
        remindedAt: null,
      };
      const terms = { instanceId, teacher, dueDate, expectsWork: expectsWork(type) };
      for (const personId of personIds) rows.put(recipients, { ...terms, personId, ...fresh });
      return;
    }
    const changed = workChangedBy(event) ?? deliveryChangedBy(event);
    const changes = { ...changed, ...mailChangedBy(event, changed) };
    if (Object.keys(changes).length > 0) {
      for (const personId of peopleIn(event as InstanceEvent))
        rows.update(recipients, { instanceId, personId, ...changes });
    }
    changeByRow(event, rows);
  },
};

/** The changes that depend on what a row holds already. */
function changeByRow(event: Projected<InstanceEvent | RosterEvent>, rows: Changes): void {
  const instanceId = event.streamId;
  if (event.type === 'EmailBounced' && isStudentsFeedback(event.data)) {
    const { personId, sequence: feedbackSequence } = event.data;
    const bounced = {
      feedbackFault: event.data.fault ?? 'recipient',
      feedbackDetail: event.personal?.reply ?? null,
    } as const;
    rows.updateWhere(recipients, { instanceId, personId, feedbackSequence }, bounced);
  }
  // Closed work is only ever sent again by the teacher, to one person.
  if (
    event.type === 'ResendRequested' &&
    event.data.reason === 'by-teacher' &&
    event.data.personIds.length === 1
  ) {
    const key = { instanceId, personId: event.data.personIds[0] };
    for (const progress of ['submitted', 'done'] as const)
      rows.updateWhere(recipients, { ...key, progress }, { wantsLink: true });
  }
}

function workChangedBy(event: Projected<InstanceEvent | RosterEvent>): Partial<RecipientRow> | undefined {
  switch (event.type) {
    case 'RecipientsCanceled':
      return { progress: 'canceled', excused: event.data.reason === 'by-teacher' };
    case 'RecipientsRestored':
      return { progress: 'open' };
    case 'RecipientsExtended':
    case 'DueDateCorrected':
      return { dueDate: event.data.dueDate, late: false, onTimeAt: null };
    case 'RecipientsTickedOff':
      return { progress: 'done' };
    case 'WorkSubmitted':
      return { progress: 'submitted', ...handedIn(event.data), ...unreviewed };
    case 'HandInDismissed': {
      const { restored } = event.data;
      return restored ? handedIn(restored) : notHandedIn;
    }
    case 'WorkReviewed': {
      const { redoBy } = event.data;
      const review = { ...unreviewed, ...event.personal, reviewedAt: event.occurredAt };
      return redoBy
        ? { ...review, redo: true, progress: 'open', dueDate: redoBy }
        : { ...review, progress: 'done' };
    }
    case 'WorkReopened':
      return { progress: event.data.progress, ...unreviewed };
  }
}

function handedIn({ submittedAt, late, onTimeAt }: Receipt): Partial<RecipientRow> {
  return { submittedAt, late, onTimeAt: onTimeAt ?? null };
}

function deliveryChangedBy(event: Projected<InstanceEvent | RosterEvent>): Partial<RecipientRow> | undefined {
  const at = event.occurredAt;
  switch (event.type) {
    case 'ResendRequested':
      return { ...unmailed, queuedAt: at, wantsLink: false };
    case 'EmailSent': {
      const { reader, kind, transport } = event.data;
      if (reader !== 'student') return undefined;
      if (kind === 'homework')
        return { delivery: 'sent', ...untroubled, transport, sentAt: at, heldFor: null };
      if (event.data.reached) return { delivery: 'sent', ...untroubled, toldAt: at };
      return isReminder(kind) ? { toldAt: at, remindedAt: at } : { toldAt: at };
    }
    case 'HomeworkHeld':
      return { heldFor: event.data.dueDate };
    case 'EmailDelayed':
      return { deliveryDetail: event.personal?.reply ?? null, deliveryFault: event.data.fault };
    case 'EmailFailed': {
      const { reader, kind, fault } = event.data;
      if (reader !== 'student') return undefined;
      if (kind !== 'homework' && !event.data.undelivered) return { toldAt: at };
      const delivery = fault === 'unsubscribed' ? fault : 'failed';
      const failed = {
        delivery,
        deliveryDetail: event.personal?.reply ?? null,
        deliveryFault: fault,
      } as const;
      return kind === 'homework' ? { ...failed, heldFor: null } : { ...failed, toldAt: at };
    }
    case 'EmailBounced':
      if (!event.data.undelivered) return undefined;
      return {
        delivery: 'bounced',
        deliveryDetail: event.personal?.reply ?? null,
        deliveryFault: event.data.fault ?? 'recipient',
      };
    case 'MailNeverLeft': {
      const deliveryDetail = 'It only reached the local mailbox, before a mail server was set up';
      return { ...unmailed, delivery: 'failed', deliveryDetail, deliveryFault: 'server' };
    }
  }
}
