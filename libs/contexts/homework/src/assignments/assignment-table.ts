import { fold, type Projection, type Table } from '@chalkpost/projections';
import type { AssignmentContent, AssignmentEvent } from './assignment.rules';

interface AssignmentRow extends AssignmentContent {
  id: string;
  teacher: string;
  isReusable: boolean;
  searchText: string;
  position: string;
  createdAt: string;
  updatedAt: string;
  deletedAt: string | null;
}

const assignments: Table<AssignmentRow> = { name: 'assignments', key: ['id'] };

export const assignmentProjection: Projection<AssignmentEvent> = {
  statements: [
    `create table assignments (
      id uuid primary key, teacher uuid, title text, instructions text, description text, type text,
      checklist json, attachments json,
      is_reusable boolean, search_text text, position text collate "C",
      created_at timestamptz, updated_at timestamptz, deleted_at timestamptz
    )`,
    `create index on assignments (teacher, position) where is_reusable and deleted_at is null`,
  ],

  project(event, rows) {
    const { streamId: id, teacher, position, occurredAt: at } = event;
    switch (event.type) {
      case 'AssignmentCreated':
      case 'AssignmentEdited': {
        const content = { id, ...event.text, searchText: fold(event.text.title), updatedAt: at };
        if (event.type === 'AssignmentEdited') return rows.update(assignments, { ...content, ...event.data });
        return rows.put(assignments, {
          ...content,
          ...event.data,
          teacher,
          position,
          createdAt: at,
          deletedAt: null,
        });
      }
      case 'AssignmentDeleted':
        return rows.update(assignments, { id, deletedAt: at });
    }
  },
};
