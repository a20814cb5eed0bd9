import type { Projection, Table } from '@chalkpost/projections';
import type { AuditorLinkEvent, AuditorUse } from './auditor-link.rules';

interface AuditorLinkRow {
  id: string;
  teacher: string;
  name: string;
  position: string;
  createdAt: string;
  expiresAt: string;
  revokedAt: string | null;
  lastUsedAt: string | null;
  lastUse: AuditorUse | null;
}

const links: Table<AuditorLinkRow> = { name: 'auditor_links', key: ['id'] };

export const auditorLinkProjection: Projection<AuditorLinkEvent> = {
  statements: [
    `create table auditor_links (
      id uuid primary key, teacher uuid, name text, position text collate "C", created_at timestamptz,
      expires_at timestamptz, revoked_at timestamptz, last_used_at timestamptz, last_use text
    )`,
    `create index on auditor_links (teacher, position)`,
  ],

  project(event, rows) {
    const { streamId: id, teacher, position, occurredAt: at } = event;
    switch (event.type) {
      case 'AuditorLinkGranted':
        return rows.put(links, {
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
        return rows.update(links, { id, revokedAt: at });
      case 'AuditorLinkUsed':
        return rows.update(links, { id, lastUsedAt: at, lastUse: event.data.use });
    }
  },
};
