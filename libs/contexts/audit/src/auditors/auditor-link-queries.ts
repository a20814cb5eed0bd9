import type { Sql } from '@chalkpost/database';
import { page, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { auditorLinkState, type AuditorLinkState, type AuditorUse } from './auditor-link.rules';

export interface AuditorLinkView {
  id: string;
  name: string;
  state: AuditorLinkState;
  createdAt: Date;
  expiresAt: Date;
  revokedAt: Date | null;
  lastUsedAt: Date | null;
  lastUse: AuditorUse | null;
}

export async function listAuditorLinks(
  db: Sql,
  access: Access,
  paging: Paging,
  now: number,
): Promise<Page<AuditorLinkView>> {
  const links = sql<Omit<AuditorLinkView, 'state'>>`
    select id, name, created_at, expires_at, revoked_at, last_used_at, last_use, position as sort_key
    from reads.auditor_links where teacher = ${access.workspace}`;
  const { items, nextCursor } = await page(db, links, ['position', 'desc'], paging);
  return {
    items: items.map((link) => ({
      ...link,
      state: auditorLinkState(link.revokedAt !== null, link.expiresAt.getTime(), now),
    })),
    nextCursor,
  };
}
