import { crc32 } from 'node:zlib';
import type { AssignmentEvent, InstanceEvent } from '@chalkpost/homework';
import { column, defineTable, fold, type Projection } from '@chalkpost/projections';

/** The titles of assignments and of instances that have left, indexed so that a search reads only those that may match. */
export const titleTable = defineTable(
  'titles',
  {
    id: column.uuid,
    teacher: column.uuid,
    searchText: column.text,
    bigrams: column.integers,
  },
  { key: ['id'] },
);

export const titleProjection: Projection<AssignmentEvent | InstanceEvent> = {
  // Every search would read the whole list of pending entries that `fastupdate` keeps.
  statements: [titleTable.create, `create index on titles using gin (bigrams) with (fastupdate = off)`],

  project(event, rows) {
    const { streamId: id, teacher } = event;
    switch (event.type) {
      case 'AssignmentCreated':
      case 'AssignmentEdited':
      case 'AssignmentKept':
      case 'RecipientsFixed':
      case 'InstanceCorrected': {
        const searchText = fold(event.text.title);
        return rows.put(titleTable, { id, teacher, searchText, bigrams: bigramsOf(searchText, teacher) });
      }
    }
  },
};

/**
 * A number for each pair of neighbouring characters, and one for the workspace itself, so that a single character
 * narrows the search too. A text has all those of any part of it. Each workspace has its own numbers.
 */
export function bigramsOf(text: string, workspace: string): number[] {
  const characters = [...text];
  const pairs = characters.slice(1).map((second, index) => `${characters[index]}${second}`);
  return [...new Set(['', ...pairs])].map((pair) => crc32(workspace + pair) | 0);
}
