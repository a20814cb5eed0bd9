import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { AccountEvent, SavedRubric } from '../account/account-events.rules';

export const savedRubricTable = defineTable(
  'savedRubrics',
  {
    id: column.uuid,
    teacher: column.uuid,
    name: column.text,
    items: column.json.of<SavedRubric['items']>(),
    position: column.sortableText,
  },
  { key: ['id'] },
);

export const savedRubricProjection: Projection<AccountEvent> = {
  statements: [savedRubricTable.create, `create index on saved_rubrics (teacher, position)`],

  project(event, rows) {
    const { teacher, position } = event;
    if (event.type === 'RubricSaved')
      rows.put(savedRubricTable, { id: event.data.rubricId, teacher, ...event.text, position });
    if (event.type === 'RubricDeleted') rows.delete(savedRubricTable, { id: event.data.rubricId });
  },
};
