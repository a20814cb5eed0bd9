import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { AuditorLinkEvent, AuditorUse } from './auditor-link.rules';

export const auditorLinkTable = defineTable(
  'auditorLinks',
  {
    id: column.uuid,
    teacher: column.uuid,
    name: column.text,
    position: column.sortableText,
    createdAt: column.time,
    expiresAt: column.time,
    revokedAt: column.time.orNull(),
    lastUsedAt: column.time.orNull(),
    lastUse: column.text.of<AuditorUse>().orNull(),
  },
  { key: ['id'] },
);

export const auditorLinkProjection: Projection<AuditorLinkEvent> = {
  statements: [auditorLinkTable.create, `create index on auditor_links (teacher, position)`],

  project(event, rows) {
    const { streamId: id, teacher, position, occurredAt: at } = event;
    switch (event.type) {
      case 'AuditorLinkGranted':
        return rows.put(auditorLinkTable, {
          id,
          teacher,
          position,
          ...event.text,
          createdAt: at,
          expiresAt: event.data.expiresAt,
          revokedAt: null,
          lastUsedAt: null,
          lastUse: null,
        });
      case 'AuditorLinkRevoked':
        return rows.update(auditorLinkTable, { id, revokedAt: at });
      case 'AuditorLinkUsed':
        return rows.update(auditorLinkTable, { id, lastUsedAt: at, lastUse: event.data.use });
    }
  },
};
