import { isReminder, type Fault, type MailName } from '@chalkpost/domain';
import { parseStreamName } from '@chalkpost/event-store';
import type { Projected, ReadModel, Table } from '../projection/read-model';
import type { Happening } from './activity-wording';

interface Subject {
  personId: string | null;
  groupId: string | null;
  assignmentId: string | null;
  instanceId: string | null;
  runId: string | null;
  /** How many people it concerns, where that is not just one. */
  count: number | null;
  /** The recipients that it concerns, so that a group's feed can count its own, and their mail can be followed. */
  personIds: string[] | null;
}

/** Only ids: names are joined in when the feed is read, so it holds nothing to erase or bring up to date. */
interface ActivityRow extends Subject {
  id: string;
  teacher: string;
  happening: Happening;
  actorId: string;
  position: string;
  createdAt: string;
}

const activity: Table<ActivityRow> = { name: 'activity', key: ['id'] };

const nobody: Subject = {
  personId: null,
  groupId: null,
  assignmentId: null,
  instanceId: null,
  runId: null,
  count: null,
  personIds: null,
};

export const activityModel: ReadModel = {
  statements: [
    `create table activity (
      id text collate "C" primary key, teacher uuid, happening text, actor_id text,
      person_id uuid, group_id uuid, assignment_id uuid, instance_id uuid, run_id uuid, count integer,
      person_ids uuid[], position text collate "C", created_at timestamptz
    )`,
    `create index on activity (teacher, position)`,
    ...['person_id', 'group_id', 'assignment_id', 'instance_id'].map(
      (column) => `create index on activity (${column}) where ${column} is not null`,
    ),
  ],

  project(event, rows) {
    if (event.type === 'PersonDeleted' && event.data.mergedInto)
      rows.updateWhere(activity, { personId: event.data.personId }, { personId: event.data.mergedInto });
    const entry = entryFor(event);
    if (!entry) return;
    const { id, teacher, actor: actorId, position, occurredAt: createdAt } = event;
    const instanceId = parseStreamName(event.stream).kind === 'instance' ? event.streamId : null;
    rows.put(activity, { ...nobody, id, teacher, actorId, position, createdAt, instanceId, ...entry });
  },
};

function entryFor(event: Projected): (Partial<ActivityRow> & { happening: Happening }) | undefined {
  switch (event.type) {
    case 'PersonAdded':
      return event.data.imported ? undefined : { happening: event.type, personId: event.data.personId };
    case 'PeopleImported': {
      // One entry for an import: each part replaces the one before.
      const { added } = event.data;
      return added > 0
        ? { happening: event.type, id: `import-${event.correlationId}`, count: added }
        : undefined;
    }
    case 'PersonDeleted': {
      const { personId, mergedInto } = event.data;
      return { happening: mergedInto ? 'PeopleMerged' : event.type, personId: mergedInto ?? personId };
    }
    case 'PersonErased':
    case 'LinksReplaced':
    case 'HandInDismissed':
    case 'WorkReopened':
    case 'ReplyReceived':
    case 'WorkSubmitted':
      return { happening: event.type, personId: event.data.personId };
    case 'Unsubscribed':
    case 'Resubscribed': {
      if ('imported' in event.data) return undefined;
      const happening = event.data.reader === 'student' ? event.type : (`Guardian${event.type}` as const);
      return { happening, personId: event.data.personId };
    }
    case 'WorkReviewed':
      return { happening: event.data.redoBy ? 'RedoRequested' : event.type, personId: event.data.personId };
    case 'GroupCreated':
    case 'GroupUpdated':
    case 'GroupDeleted':
      return { happening: event.type, groupId: event.data.groupId };
    case 'MemberJoined':
    case 'MemberLeft':
      return { happening: event.type, groupId: event.data.groupId, ...people(event.data.personIds) };
    case 'AssignmentCreated':
      return event.data.isReusable ? { happening: event.type, assignmentId: event.streamId } : undefined;
    case 'SubscriptionChanged':
      return event.data.change === 'updated' ? undefined : { happening: `subscription-${event.data.change}` };
    case 'PlanAssigned':
    case 'RepeatStarted':
    case 'StepsMoved':
    case 'HeldStepReleased':
    case 'RunZoneChanged':
    case 'RunPaused':
    case 'RunResumed':
    case 'RunCanceled':
      return { happening: event.type, runId: event.streamId };
    case 'StepsSkipped':
      return {
        happening: event.data.held ? 'StepHeld' : `skipped-${event.data.reason}`,
        runId: event.streamId,
      };
    case 'StepUnblocked':
    case 'StepWaived':
      return { happening: event.type, runId: event.streamId, ...people(event.data.personIds) };
    case 'HomeworkHeld':
      return { happening: event.type };
    case 'InstanceCreated':
      return event.data.scheduledSendDate
        ? { happening: 'Scheduled', personId: event.data.personId }
        : undefined;
    case 'InstanceRescheduled':
    case 'InstanceCorrected':
    case 'InstanceCanceled':
      return { happening: event.type };
    case 'RecipientsFixed':
    case 'RecipientsAdded':
    case 'ResendRequested':
    case 'RecipientsCanceled':
    case 'RecipientsExtended':
    case 'RecipientsTickedOff':
    case 'MailNeverLeft':
      return { happening: event.type, ...people(event.data.personIds), personIds: event.data.personIds };
    case 'EmailSent':
      // One entry for a day's round of reminders: each message replaces the one before.
      if (!isReminder(event.data.kind) || event.data.reader !== 'student') return undefined;
      return { happening: 'Reminded', id: `${event.streamId}-${event.occurredAt.slice(0, 10)}` };
    case 'EmailFailed':
    case 'EmailBounced':
      return { happening: failureOf(event.data), personId: event.data.personId };
  }
}

function failureOf({ reader, kind, fault }: MailName & { fault?: Fault }): Happening {
  if (fault === 'discarded') return reader === 'guardian' ? 'CopyDiscarded' : 'MailDiscarded';
  if (reader === 'guardian') return 'CopyFailed';
  if (kind === 'homework') return 'EmailFailed';
  return isReminder(kind) ? 'ReminderFailed' : 'NoticeFailed';
}

function people(personIds: string[]): Partial<Subject> {
  return personIds.length === 1 ? { personId: personIds[0] } : { count: personIds.length };
}
