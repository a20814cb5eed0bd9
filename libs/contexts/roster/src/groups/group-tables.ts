import { column, defineTable, fold, type Projection } from '@chalkpost/projections';
import type { RosterEvent } from '../roster/roster-events.rules';

export const groupTable = defineTable(
  'groups',
  {
    id: column.uuid,
    teacher: column.uuid,
    name: column.text,
    description: column.text.orNull(),
    searchText: column.text,
    position: column.sortableText,
    createdAt: column.time,
    archivedAt: column.time.orNull(),
    deletedAt: column.time.orNull(),
  },
  { key: ['id'] },
);

/** Only the present ones, in archived groups too. Who left when is in the activity feed and the log. */
export const membershipTable = defineTable(
  'memberships',
  {
    groupId: column.uuid,
    personId: column.uuid,
    teacher: column.uuid,
    joinedAt: column.time,
  },
  { key: ['groupId', 'personId'] },
);

export const groupProjection: Projection<RosterEvent> = {
  statements: [
    groupTable.create,
    `create index on groups (teacher, position) where deleted_at is null`,
    `create index on groups (teacher, position) where deleted_at is null and archived_at is null`,
    `create index on groups (teacher) where deleted_at is not null`,
    membershipTable.create,
    `create index on memberships (person_id)`,
  ],

  project(event, rows) {
    const { teacher, position, occurredAt: at } = event;
    switch (event.type) {
      case 'GroupCreated':
      case 'GroupUpdated': {
        const group = { id: event.data.groupId, ...event.text, searchText: fold(event.text.name) };
        if (event.type === 'GroupUpdated') return rows.update(groupTable, group);
        return rows.put(groupTable, {
          ...group,
          teacher,
          position,
          createdAt: at,
          archivedAt: null,
          deletedAt: null,
        });
      }
      case 'GroupArchived':
        return rows.update(groupTable, { id: event.data.groupId, archivedAt: at });
      case 'GroupRestored':
        return rows.update(groupTable, { id: event.data.groupId, archivedAt: null });
      case 'GroupDeleted':
        rows.update(groupTable, { id: event.data.groupId, deletedAt: at });
        return rows.deleteWhere(membershipTable, { groupId: event.data.groupId });
      case 'PersonDeleted':
        return rows.deleteWhere(membershipTable, { personId: event.data.personId });
      case 'MemberJoined':
        for (const personId of event.data.personIds) {
          rows.put(membershipTable, { groupId: event.data.groupId, personId, teacher, joinedAt: at });
        }
        return;
      case 'MemberLeft':
        for (const personId of event.data.personIds)
          rows.delete(membershipTable, { groupId: event.data.groupId, personId });
    }
  },
};
