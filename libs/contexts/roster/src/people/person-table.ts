import { addressKey } from '@chalkpost/contract';
import { column, defineTable, fold, nameKey, type Projection } from '@chalkpost/projections';
import type { PersonDetails, RosterEvent } from '../roster/roster-events.rules';

interface Described extends Required<PersonDetails> {
  id: string;
  addressKey: string;
  sortKey: string;
  searchText: string;
}

export const personTable = defineTable(
  'people',
  {
    id: column.uuid,
    teacher: column.uuid,
    fullName: column.text,
    email: column.text,
    notes: column.text.orNull(),
    guardianEmail: column.text.orNull(),
    externalId: column.text.orNull(),
    addressKey: column.text,
    sortKey: column.sortableText,
    searchText: column.text,
    linkGeneration: column.integer,
    unsubscribed: column.boolean,
    guardianUnsubscribed: column.boolean,
    createdAt: column.time,
    updatedAt: column.time,
    archivedAt: column.time.orNull(),
    deletedAt: column.time.orNull(),
    erasedAt: column.time.orNull(),
    /** Who they are now, after any number of merges. */
    mergedInto: column.uuid.orNull(),
  },
  { key: ['id'] },
);

const erased: PersonDetails = { fullName: 'Erased person', email: '', notes: null, guardianEmail: null };

export const personProjection: Projection<RosterEvent> = {
  statements: [
    personTable.create,
    `create index on people (teacher, sort_key) where deleted_at is null and archived_at is null`,
    `create index on people (teacher, sort_key) where deleted_at is null and archived_at is not null`,
    `create index on people (teacher) where deleted_at is null`,
    `create index on people (teacher, sort_key) where deleted_at is not null`,
    `create index on people (teacher) where unsubscribed or archived_at is not null`,
    `create index on people (merged_into) where merged_into is not null`,
  ],

  project(event, rows) {
    const { teacher, occurredAt: at } = event;
    switch (event.type) {
      case 'PersonAdded': {
        const described = describe(event.data.personId, event.personal);
        return rows.put(personTable, {
          ...described,
          teacher,
          linkGeneration: 0,
          unsubscribed: false,
          guardianUnsubscribed: false,
          createdAt: at,
          updatedAt: at,
          archivedAt: null,
          deletedAt: event.personal ? null : at,
          erasedAt: null,
          mergedInto: null,
        });
      }
      case 'PersonUpdated': {
        const { personId, linkGeneration } = event.data;
        return rows.update(personTable, {
          ...describe(personId, event.personal),
          linkGeneration,
          updatedAt: at,
        });
      }
      case 'LinksReplaced':
        return rows.update(personTable, {
          id: event.data.personId,
          linkGeneration: event.data.linkGeneration,
        });
      case 'Unsubscribed':
      case 'Resubscribed': {
        const column = event.data.reader === 'student' ? 'unsubscribed' : 'guardianUnsubscribed';
        return rows.update(personTable, { id: event.data.personId, [column]: event.type === 'Unsubscribed' });
      }
      case 'PeopleArchived':
      case 'PeopleRestored': {
        const archivedAt = event.type === 'PeopleArchived' ? at : null;
        for (const id of event.data.personIds) rows.update(personTable, { id, archivedAt });
        return;
      }
      case 'PersonDeleted': {
        const { personId: id, mergedInto = null } = event.data;
        if (mergedInto) rows.updateWhere(personTable, { mergedInto: id }, { mergedInto });
        return rows.update(personTable, { id, deletedAt: at, mergedInto });
      }
      case 'PersonErased':
        return rows.update(personTable, { ...describe(event.data.personId, null), erasedAt: at });
    }
  },
};

function describe(id: string, known: PersonDetails | null): Described {
  const details = known ?? erased;
  const { fullName, email, externalId = null } = details;
  const searchText = fold(`${fullName}\n${email}\n${externalId ?? ''}`);
  return {
    id,
    ...details,
    externalId,
    addressKey: addressKey(email),
    sortKey: nameKey(fullName, id),
    searchText,
  };
}
