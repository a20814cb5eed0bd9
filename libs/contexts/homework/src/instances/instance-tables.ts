import { createHash } from 'node:crypto';
import type { StoredFile } from '@chalkpost/files';
import {
  column,
  defineTable,
  fold,
  searchKeyIndex,
  searchKeysOf,
  type Projection,
  type RowFor,
} from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { AssignmentText, AssignmentType } from '../assignments/assignment.rules';
import type { ItemIds } from '../assignments/checklist.rules';
import type { MarkScheme } from '../marking/mark-scheme.rules';
import type { FormerQuestion, Question } from '../worksheets/question.rules';
import type { CorrectionIds, InstanceEvent } from './instance-events.rules';

export const instanceTable = defineTable(
  'instances',
  {
    id: column.uuid,
    teacher: column.uuid,
    assignmentId: column.uuid,
    personId: column.uuid.orNull(),
    isToGroups: column.boolean,
    /** As sent or corrected. Until then, the assignment's newest text counts. */
    title: column.text.orNull(),
    instructions: column.text.orNull(),
    searchText: column.text.orNull(),
    searchKeys: column.integers.orNull(),
    type: column.text.of<AssignmentType>().orNull(),
    checklist: column.json.of<string[]>().orNull(),
    itemIds: column.json.of<number[]>().orNull(),
    formerItems: column.json.of<NonNullable<ItemIds['formerItems']>>().orNull(),
    attachments: column.json.of<StoredFile[]>().orNull(),
    questions: column.json.of<Question[]>().orNull(),
    formerQuestions: column.json.of<FormerQuestion[]>().orNull(),
    scheme: column.json.of<MarkScheme>().orNull(),
    hasLeft: column.boolean,
    correctedAt: column.time.orNull(),
    dueDate: column.time,
    scheduledSendDate: column.time.orNull(),
    leavesAt: column.time,
    timeZone: column.text,
    remindersEnabled: column.boolean,
    reminderFrequencyDays: column.integer,
    /** Neither sent nor canceled yet, and so without recipients. */
    waiting: column.boolean,
    canceled: column.boolean,
    runId: column.uuid.orNull(),
    gated: column.boolean,
    /** The last due time past which it was held. */
    heldFor: column.time.orNull(),
    /** The same for all instances that go to the same set of groups. It never changes, which the running sums rely on. */
    audience: column.uuid,
    /** What the roster's revision was when the recipients were fixed. */
    rosterRevision: column.integer.orNull(),
    position: column.sortableText,
    createdAt: column.time,
  },
  { key: ['id'] },
);

export const instanceGroupTable = defineTable(
  'instanceGroups',
  {
    instanceId: column.uuid,
    groupId: column.uuid,
    teacher: column.uuid,
  },
  { key: ['instanceId', 'groupId'] },
);

/** The people who were chosen for an instance, if they are several. A lone one is the instance's `personId`. */
export const instancePersonTable = defineTable(
  'instancePeople',
  {
    instanceId: column.uuid,
    personId: column.uuid,
    teacher: column.uuid,
  },
  { key: ['instanceId', 'personId'] },
);

export const audienceTable = defineTable(
  'audiences',
  {
    groupId: column.uuid,
    audience: column.uuid,
    teacher: column.uuid,
  },
  { key: ['groupId', 'audience'] },
);

export const instanceProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    instanceTable.create,
    `create index on instances (teacher, position)`,
    `create index on instances (teacher, leaves_at)`,
    `create index on instances (teacher, due_date, position)`,
    `create index on instances (teacher) where waiting`,
    `create index on instances (teacher) where canceled`,
    `create index on instances (teacher) where held_for is not null`,
    `create index on instances (assignment_id)`,
    `create index on instances (person_id) where person_id is not null`,
    searchKeyIndex('instances', 'search_keys'),
    instanceGroupTable.create,
    `create index on instance_groups (group_id)`,
    instancePersonTable.create,
    `create index on instance_people (person_id)`,
    audienceTable.create,
  ],

  project(event, rows) {
    const { streamId: id, teacher, position, occurredAt: createdAt } = event;
    switch (event.type) {
      case 'InstanceCreated': {
        const { groupIds, personIds = [], ...given } = event.data;
        const audience = createHash('sha256').update(groupIds.toSorted().join()).digest('hex').slice(0, 32);
        const terms = { runId: null, gated: false, audience, isToGroups: groupIds.length > 0, ...given };
        for (const personId of personIds)
          rows.put(instancePersonTable, { instanceId: id, personId, teacher });
        for (const groupId of groupIds) {
          rows.put(instanceGroupTable, { instanceId: id, groupId, teacher });
          rows.put(audienceTable, { groupId, audience, teacher });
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
          searchKeys: null,
          instructions: null,
          type: null,
          checklist: null,
          attachments: null,
          questions: null,
          formerQuestions: null,
          scheme: null,
          rosterRevision: null,
        };
        const leavesAt = terms.scheduledSendDate ?? createdAt;
        return rows.put(instanceTable, { id, teacher, ...terms, ...unsent, leavesAt, position, createdAt });
      }
      case 'RecipientsFixed':
        return rows.update(instanceTable, {
          id,
          waiting: false,
          hasLeft: true,
          rosterRevision: event.data.rosterRevision,
          ...textColumns(event),
        });
      case 'InstanceCorrected': {
        const { dueDate } = event.data;
        return rows.update(instanceTable, {
          id,
          correctedAt: createdAt,
          ...textColumns(event),
          ...(dueDate && { dueDate }),
        });
      }
      case 'InstanceRescheduled':
        return rows.update(instanceTable, {
          id,
          ...event.data,
          leavesAt: event.data.scheduledSendDate ?? createdAt,
        });
      case 'MarkSchemeSet':
        return rows.update(instanceTable, { id, scheme: event.text });
      case 'HomeworkHeld':
        return rows.update(instanceTable, { id, heldFor: event.data.dueDate });
      case 'InstanceExtended':
        return rows.update(instanceTable, { id, ...event.data });
      case 'PersonDeleted': {
        const { personId, mergedInto } = event.data;
        if (!mergedInto) return;
        rows.move(instancePersonTable, { personId }, { personId: mergedInto });
        return rows.updateWhere(instanceTable, { personId }, { personId: mergedInto });
      }
      case 'InstanceCanceled':
        return rows.update(instanceTable, { id, waiting: false, canceled: true });
    }
  },
};

function textColumns(event: {
  teacher: string;
  data: { type: AssignmentType };
  text: AssignmentText & CorrectionIds;
}): Partial<RowFor<typeof instanceTable>> {
  const { title, instructions, checklist, attachments, itemIds = null, formerItems = null } = event.text;
  const { questions = [], formerQuestions = null } = event.text;
  const { type } = event.data;
  return {
    title,
    searchText: fold(title),
    searchKeys: searchKeysOf(event.teacher, fold(title)),
    instructions,
    type,
    checklist,
    attachments,
    itemIds,
    formerItems,
    questions,
    formerQuestions,
  };
}
