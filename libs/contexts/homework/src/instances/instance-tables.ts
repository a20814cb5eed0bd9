import { createHash } from 'node:crypto';
import type { StoredFile } from '@chalkpost/files';
import { fold, type Projection, type Table } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { AssignmentText, AssignmentType } from '../assignments/assignment.rules';
import type { ItemIds } from '../assignments/checklist.rules';
import type { InstanceEvent, InstanceTerms } from './instance-events.rules';

interface InstanceRow extends Omit<InstanceTerms, 'groupIds' | 'runId' | 'gated'>, Required<ItemIds> {
  runId: string | null;
  gated: boolean;
  /** The same for all instances that go to the same set of groups. It never changes, which the running sums rely on. */
  audience: string;
  id: string;
  teacher: string;
  /** Neither sent nor canceled yet, and so without recipients. */
  waiting: boolean;
  canceled: boolean;
  /** The last due time past which it was held. */
  heldFor: string | null;
  hasLeft: boolean;
  correctedAt: string | null;
  /** As sent or corrected. Until then, the assignment's newest text counts. */
  title: string | null;
  searchText: string | null;
  instructions: string | null;
  type: AssignmentType | null;
  checklist: string[] | null;
  attachments: StoredFile[] | null;
  leavesAt: string;
  /** What the roster's revision was when the recipients were fixed. */
  rosterRevision: number | null;
  position: string;
  createdAt: string;
}

interface InstanceGroupRow {
  instanceId: string;
  groupId: string;
  teacher: string;
}

const instances: Table<InstanceRow> = { name: 'instances', key: ['id'] };
const instanceGroups: Table<InstanceGroupRow> = { name: 'instance_groups', key: ['instanceId', 'groupId'] };
const audiences: Table<{ groupId: string; audience: string; teacher: string }> = {
  name: 'audiences',
  key: ['groupId', 'audience'],
};

export const instanceProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    `create table instances (
      id uuid primary key, teacher uuid, assignment_id uuid, person_id uuid, title text, instructions text,
      search_text text, type text, checklist json, item_ids json, former_items json, attachments json,
      has_left boolean, corrected_at timestamptz,
      due_date timestamptz, scheduled_send_date timestamptz, leaves_at timestamptz, time_zone text,
      reminders_enabled boolean, reminder_frequency_days integer, waiting boolean, canceled boolean,
      run_id uuid, gated boolean, held_for timestamptz, audience uuid, roster_revision integer,
      position text collate "C", created_at timestamptz
    )`,
    `create index on instances (teacher, position)`,
    `create index on instances (teacher, leaves_at)`,
    `create index on instances (teacher, due_date, position)`,
    `create index on instances (teacher) where waiting`,
    `create index on instances (teacher) where canceled`,
    `create index on instances (teacher) where held_for is not null`,
    `create index on instances (assignment_id)`,
    `create index on instances (person_id) where person_id is not null`,
    `create table instance_groups (instance_id uuid, group_id uuid, teacher uuid, primary key (instance_id, group_id))`,
    `create index on instance_groups (group_id)`,
    `create table audiences (group_id uuid, audience uuid, teacher uuid, primary key (group_id, audience))`,
  ],

  project(event, rows) {
    const { streamId: id, teacher, position, occurredAt: createdAt } = event;
    switch (event.type) {
      case 'InstanceCreated': {
        const { groupIds, ...given } = event.data;
        const audience = createHash('sha256').update(groupIds.toSorted().join()).digest('hex').slice(0, 32);
        const terms = { runId: null, gated: false, audience, ...given };
        for (const groupId of groupIds) {
          rows.put(instanceGroups, { instanceId: id, groupId, teacher });
          rows.put(audiences, { groupId, audience, teacher });
        }
        const unsent = {
          waiting: true,
          canceled: false,
          heldFor: null,
          hasLeft: false,
          correctedAt: null,
          itemIds: null,
          formerItems: null,
          title: null,
          searchText: null,
          instructions: null,
          type: null,
          checklist: null,
          attachments: null,
          rosterRevision: null,
        };
        const leavesAt = terms.scheduledSendDate ?? createdAt;
        return rows.put(instances, { id, teacher, ...terms, ...unsent, leavesAt, position, createdAt });
      }
      case 'RecipientsFixed':
        return rows.update(instances, {
          id,
          waiting: false,
          hasLeft: true,
          rosterRevision: event.data.rosterRevision,
          ...textColumns(event),
        });
      case 'InstanceCorrected': {
        const { dueDate } = event.data;
        return rows.update(instances, {
          id,
          correctedAt: createdAt,
          ...textColumns(event),
          ...(dueDate && { dueDate }),
        });
      }
      case 'InstanceRescheduled':
        return rows.update(instances, {
          id,
          ...event.data,
          leavesAt: event.data.scheduledSendDate ?? createdAt,
        });
      case 'HomeworkHeld':
        return rows.update(instances, { id, heldFor: event.data.dueDate });
      case 'InstanceExtended':
        return rows.update(instances, { id, ...event.data });
      case 'PersonDeleted': {
        const { personId, mergedInto } = event.data;
        return mergedInto ? rows.updateWhere(instances, { personId }, { personId: mergedInto }) : undefined;
      }
      case 'InstanceCanceled':
        return rows.update(instances, { id, waiting: false, canceled: true });
    }
  },
};

function textColumns(event: {
  data: { type: AssignmentType };
  text: AssignmentText & ItemIds;
}): Partial<InstanceRow> {
  const { title, instructions, checklist, attachments, itemIds = null, formerItems = null } = event.text;
  const { type } = event.data;
  return { title, searchText: fold(title), instructions, type, checklist, attachments, itemIds, formerItems };
}
