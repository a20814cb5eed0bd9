import { fold, type Projection, type Table } from '@chalkpost/projections';
import type { GroupDetails, RosterEvent } from '../roster/roster-events.rules';

interface GroupRow extends GroupDetails {
  id: string;
  teacher: string;
  searchText: string;
  position: string;
  createdAt: string;
  deletedAt: string | null;
}

interface MembershipRow {
  groupId: string;
  personId: string;
  teacher: string;
  joinedAt: string;
}

const groups: Table<GroupRow> = { name: 'groups', key: ['id'] };
/** Only the present ones. Who left when is in the activity feed and the log. */
const memberships: Table<MembershipRow> = { name: 'memberships', key: ['groupId', 'personId'] };

export const groupProjection: Projection<RosterEvent> = {
  statements: [
    `create table groups (
      id uuid primary key, teacher uuid, name text, description text, search_text text,
      position text collate "C", created_at timestamptz, deleted_at timestamptz
    )`,
    `create index on groups (teacher, position) where deleted_at is null`,
    `create index on groups (teacher) where deleted_at is not null`,
    `create table memberships (
      group_id uuid, person_id uuid, teacher uuid, joined_at timestamptz, primary key (group_id, person_id)
    )`,
    `create index on memberships (person_id)`,
  ],

  project(event, rows) {
    const { teacher, position, occurredAt: at } = event;
    switch (event.type) {
      case 'GroupCreated':
      case 'GroupUpdated': {
        const group = { id: event.data.groupId, ...event.text, searchText: fold(event.text.name) };
        if (event.type === 'GroupUpdated') return rows.update(groups, group);
        return rows.put(groups, { ...group, teacher, position, createdAt: at, deletedAt: null });
      }
      case 'GroupDeleted':
        rows.update(groups, { id: event.data.groupId, deletedAt: at });
        return rows.deleteWhere(memberships, { groupId: event.data.groupId });
      case 'PersonDeleted':
        return rows.deleteWhere(memberships, { personId: event.data.personId });
      case 'MemberJoined':
        for (const personId of event.data.personIds) {
          rows.put(memberships, { groupId: event.data.groupId, personId, teacher, joinedAt: at });
        }
        return;
      case 'MemberLeft':
        for (const personId of event.data.personIds)
          rows.delete(memberships, { groupId: event.data.groupId, personId });
    }
  },
};
