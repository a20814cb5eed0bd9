import type { StoredFile } from '@chalkpost/files';
import { column, defineTable, fold, type Projection } from '@chalkpost/projections';
import type { MarkScheme } from '../marking/mark-scheme.rules';
import type { Question } from '../worksheets/question.rules';
import type { AssignmentEvent, AssignmentType } from './assignment.rules';

export const assignmentTable = defineTable(
  'assignments',
  {
    id: column.uuid,
    teacher: column.uuid,
    title: column.text,
    instructions: column.text,
    description: column.text.orNull(),
    type: column.text.of<AssignmentType>(),
    checklist: column.json.of<string[]>(),
    attachments: column.json.of<StoredFile[]>(),
    questions: column.json.of<Question[]>(),
    scheme: column.json.of<MarkScheme>().orNull(),
    isReusable: column.boolean,
    searchText: column.text,
    position: column.sortableText,
    createdAt: column.time,
    updatedAt: column.time,
    deletedAt: column.time.orNull(),
  },
  { key: ['id'] },
);

export const assignmentProjection: Projection<AssignmentEvent> = {
  statements: [
    assignmentTable.create,
    `create index on assignments (teacher, position) where is_reusable and deleted_at is null`,
  ],

  project(event, rows) {
    const { streamId: id, teacher, position, occurredAt: at } = event;
    switch (event.type) {
      case 'AssignmentCreated':
      case 'AssignmentEdited': {
        const content = {
          id,
          questions: [],
          scheme: null,
          ...event.text,
          searchText: fold(event.text.title),
          updatedAt: at,
        };
        if (event.type === 'AssignmentEdited')
          return rows.update(assignmentTable, { ...content, ...event.data });
        return rows.put(assignmentTable, {
          ...content,
          ...event.data,
          teacher,
          position,
          createdAt: at,
          deletedAt: null,
        });
      }
      case 'AssignmentDeleted':
        return rows.update(assignmentTable, { id, deletedAt: at });
    }
  },
};
