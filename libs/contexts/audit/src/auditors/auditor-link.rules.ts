import { USUAL_AUDITOR_DAYS } from '@chalkpost/contract';
import { DAY, NotFound, toIso, type StreamKind } from '@chalkpost/rules';

/** Browsing and replay take many requests, so only one event is recorded within this time. */
const ONE_VISIT = 10 * 60_000;

export const auditorUses = ['history', 'replay', 'export'] as const;
export type AuditorUse = (typeof auditorUses)[number];

export const auditorLinkStates = ['active', 'expired', 'revoked'] as const;
export type AuditorLinkState = (typeof auditorLinkStates)[number];

export type AuditorLinkEvent =
  | { type: 'AuditorLinkGranted'; data: { expiresAt: string }; text: { name: string } }
  | { type: 'AuditorLinkRevoked'; data: Record<string, never> }
  | { type: 'AuditorLinkUsed'; data: { use: AuditorUse } };

/** Permission to read one teacher's history for a limited time. */
export interface AuditorLink {
  grant?: { name: string; expiresAt: number };
  revoked: boolean;
  lastRecorded: Partial<Record<AuditorUse, number>>;
}

export const auditStream: StreamKind<AuditorLink, AuditorLinkEvent> = {
  name: 'audit',
  initial: { revoked: false, lastRecorded: {} },
  evolve(link, event) {
    switch (event.type) {
      case 'AuditorLinkGranted':
        return { ...link, grant: { ...event.text, expiresAt: Date.parse(event.data.expiresAt) } };
      case 'AuditorLinkRevoked':
        return { ...link, revoked: true };
      case 'AuditorLinkUsed':
        return {
          ...link,
          lastRecorded: { ...link.lastRecorded, [event.data.use]: Date.parse(event.occurredAt) },
        };
    }
  },
};

export function grantAuditorLink(
  link: AuditorLink,
  { name, expiresInDays = USUAL_AUDITOR_DAYS }: { name: string; expiresInDays?: number },
  now: number,
): AuditorLinkEvent[] {
  if (link.grant) return [];
  const expiresAt = toIso(now + expiresInDays * DAY);
  return [{ type: 'AuditorLinkGranted', data: { expiresAt }, text: { name } }];
}

export function revokeAuditorLink(link: AuditorLink): AuditorLinkEvent[] {
  if (!link.grant) throw new NotFound('Auditor link');
  return link.revoked ? [] : [{ type: 'AuditorLinkRevoked', data: {} }];
}

export function recordAuditorUse(link: AuditorLink, use: AuditorUse, now: number): AuditorLinkEvent[] {
  const recordedAlready = use !== 'export' && now < (link.lastRecorded[use] ?? -Infinity) + ONE_VISIT;
  return recordedAlready ? [] : [{ type: 'AuditorLinkUsed', data: { use } }];
}

export function auditorLinkState(revoked: boolean, expiresAt: number, now: number): AuditorLinkState {
  if (revoked) return 'revoked';
  return now < expiresAt ? 'active' : 'expired';
}
