import { tagKey } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files';
import {
  column,
  defineTable,
  fold,
  searchKeyIndex,
  searchKeysOf,
  type Projection,
} from '@chalkpost/projections';
import type { MarkScheme } from '../marking/mark-scheme.rules';
import type { Question } from '../worksheets/question.rules';
import type { AssignmentEvent, AssignmentType } from './assignment.rules';
import { titleKey } from './title-key';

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
    searchKeys: column.integers,
    titleKey: column.sortableText,
    tags: column.jsonb.of<string[]>(),
    /** In the order of `tags`. */
    tagKeys: column.jsonb.of<string[]>(),
    tagText: column.text,
    tagSearchKeys: column.integers,
    lastInstanceId: column.uuid.orNull(),
    lastSentAt: column.time.orNull(),
    /** "1" and the position of its last sending or, until it has one, "0" and its own position. */
    lastSentKey: column.sortableText,
    /** The instance whose text was corrected last. Quick homework is listed with that text. */
    correctedInstanceId: column.uuid.orNull(),
    correctedSearchText: column.text.orNull(),
    correctedSearchKeys: column.integers.orNull(),
    correctedTitleKey: column.sortableText.orNull(),
    position: column.sortableText,
    createdAt: column.time,
    updatedAt: column.time,
    deletedAt: column.time.orNull(),
  },
  { key: ['id'] },
);

const IN_LIBRARY = 'is_reusable and deleted_at is null';
const QUICK_AND_SENT = 'not is_reusable and last_sent_at is not null and deleted_at is null';

const notSent = {
  lastInstanceId: null,
  lastSentAt: null,
  correctedInstanceId: null,
  correctedSearchText: null,
  correctedSearchKeys: null,
  correctedTitleKey: null,
};

export const assignmentProjection: Projection<AssignmentEvent> = {
  statements: [
    assignmentTable.create,
    ...['position', 'title_key', 'last_sent_key'].map(
      (key) => `create index on assignments (teacher, ${key}) where ${IN_LIBRARY}`,
    ),
    ...['position', 'coalesce(corrected_title_key, title_key)', 'last_sent_key'].map(
      (key) => `create index on assignments (teacher, ${key}) where ${QUICK_AND_SENT}`,
    ),
    searchKeyIndex('assignments', 'search_keys || tag_search_keys'),
    searchKeyIndex('assignments', 'corrected_search_keys'),
  ],

  project(event, rows) {
    const { streamId: id, teacher, position, occurredAt: at } = event;
    switch (event.type) {
      case 'AssignmentCreated':
      case 'AssignmentEdited':
      case 'AssignmentKept': {
        const content = {
          id,
          questions: [],
          scheme: null,
          ...event.text,
          searchText: fold(event.text.title),
          searchKeys: searchKeysOf(teacher, fold(event.text.title)),
          titleKey: titleKey(event.text.title, id),
          updatedAt: at,
        };
        if (event.type === 'AssignmentEdited')
          return rows.update(assignmentTable, { ...content, ...event.data });
        if (event.type === 'AssignmentKept')
          return rows.update(assignmentTable, { ...content, ...event.data, isReusable: true });
        return rows.put(assignmentTable, {
          ...content,
          ...event.data,
          ...tagColumns(teacher, []),
          ...notSent,
          lastSentKey: `0${position}`,
          teacher,
          position,
          createdAt: at,
          deletedAt: null,
        });
      }
      case 'AssignmentTagged':
        return rows.update(assignmentTable, { id, ...tagColumns(teacher, event.text.tags) });
      case 'AssignmentDeleted':
        return rows.update(assignmentTable, { id, deletedAt: at });
    }
  },
};

function tagColumns(teacher: string, tags: string[]) {
  const tagText = fold(tags.join('\n'));
  return { tags, tagKeys: tags.map(tagKey), tagText, tagSearchKeys: searchKeysOf(teacher, tagText) };
}
