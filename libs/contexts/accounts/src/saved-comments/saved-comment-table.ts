import type { Projection, Table } from '@chalkpost/projections';
import type { AccountEvent } from '../account/account-events.rules';

interface SavedCommentRow {
  id: string;
  teacher: string;
  text: string;
  position: string;
}

const savedComments: Table<SavedCommentRow> = { name: 'saved_comments', key: ['id'] };

export const savedCommentProjection: Projection<AccountEvent> = {
  statements: [
    `create table saved_comments (id uuid primary key, teacher uuid, text text, position text collate "C")`,
    `create index on saved_comments (teacher, position)`,
  ],

  project(event, rows) {
    const { teacher, position } = event;
    if (event.type === 'CommentSaved')
      rows.put(savedComments, { id: event.data.commentId, teacher, ...event.text, position });
    if (event.type === 'CommentDeleted') rows.delete(savedComments, { id: event.data.commentId });
  },
};
