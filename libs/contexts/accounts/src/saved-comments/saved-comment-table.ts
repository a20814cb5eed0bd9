import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { AccountEvent } from '../account/account-events.rules';

export const savedCommentTable = defineTable(
  'savedComments',
  {
    id: column.uuid,
    teacher: column.uuid,
    text: column.text,
    position: column.sortableText,
  },
  { key: ['id'] },
);

export const savedCommentProjection: Projection<AccountEvent> = {
  statements: [savedCommentTable.create, `create index on saved_comments (teacher, position)`],

  project(event, rows) {
    const { teacher, position } = event;
    if (event.type === 'CommentSaved')
      rows.put(savedCommentTable, { id: event.data.commentId, teacher, ...event.text, position });
    if (event.type === 'CommentDeleted') rows.delete(savedCommentTable, { id: event.data.commentId });
  },
};
