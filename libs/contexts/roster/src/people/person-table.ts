import { addressKey } from '@chalkpost/contract';
import { fold, nameKey, type Projection, type Table } from '@chalkpost/projections';
import type { PersonDetails, RosterEvent } from '../roster/roster-events.rules';

interface Described extends Required<PersonDetails> {
  id: string;
  addressKey: string;
  sortKey: string;
  searchText: string;
}

interface PersonRow extends Described {
  teacher: string;
  linkGeneration: number;
  unsubscribed: boolean;
  guardianUnsubscribed: boolean;
  createdAt: string;
  updatedAt: string;
  deletedAt: string | null;
  erasedAt: string | null;
  /** Who they are now, after any number of merges. */
  mergedInto: string | null;
}

const people: Table<PersonRow> = { name: 'people', key: ['id'] };

const erased: PersonDetails = { fullName: 'Erased person', email: '', notes: null, guardianEmail: null };

export const personProjection: Projection<RosterEvent> = {
  statements: [
    `create table people (
      id uuid primary key, teacher uuid, full_name text, email text, notes text, guardian_email text,
      external_id text, address_key text, sort_key text collate "C", search_text text,
      link_generation integer, unsubscribed boolean, guardian_unsubscribed boolean,
      created_at timestamptz, updated_at timestamptz, deleted_at timestamptz, erased_at timestamptz,
      merged_into uuid
    )`,
    `create index on people (teacher, sort_key) where deleted_at is null`,
    `create index on people (teacher, sort_key) where deleted_at is not null`,
    `create index on people (teacher) where unsubscribed`,
    `create index on people (merged_into) where merged_into is not null`,
  ],

  project(event, rows) {
    const { teacher, occurredAt: at } = event;
    switch (event.type) {
      case 'PersonAdded': {
        const described = describe(event.data.personId, event.personal);
        return rows.put(people, {
          ...described,
          teacher,
          linkGeneration: 0,
          unsubscribed: false,
          guardianUnsubscribed: false,
          createdAt: at,
          updatedAt: at,
          deletedAt: event.personal ? null : at,
          erasedAt: null,
          mergedInto: null,
        });
      }
      case 'PersonUpdated': {
        const { personId, linkGeneration } = event.data;
        return rows.update(people, { ...describe(personId, event.personal), linkGeneration, updatedAt: at });
      }
      case 'LinksReplaced':
        return rows.update(people, { id: event.data.personId, linkGeneration: event.data.linkGeneration });
      case 'Unsubscribed':
      case 'Resubscribed': {
        const column = event.data.reader === 'student' ? 'unsubscribed' : 'guardianUnsubscribed';
        return rows.update(people, { id: event.data.personId, [column]: event.type === 'Unsubscribed' });
      }
      case 'PersonDeleted': {
        const { personId: id, mergedInto = null } = event.data;
        if (mergedInto) rows.updateWhere(people, { mergedInto: id }, { mergedInto });
        return rows.update(people, { id, deletedAt: at, mergedInto });
      }
      case 'PersonErased':
        return rows.update(people, { ...describe(event.data.personId, null), erasedAt: at });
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
