import type { Sql } from '@chalkpost/database';
import { inScope, page, refs, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { auditReads } from '../read-schema';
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
  const links = auditReads
    .selectFrom('reads.auditorLinks as link')
    .select(['id', 'name', 'createdAt', 'expiresAt', 'revokedAt', 'lastUsedAt', 'lastUse'])
    .where((eb) => inScope(access, refs(eb).link));
  const { items, nextCursor } = await page(db, links, ['position', 'desc'], paging);
  return {
    items: items.map((link) => ({
      ...link,
      state: auditorLinkState(link.revokedAt !== null, link.expiresAt.getTime(), now),
    })),
    nextCursor,
  };
}
