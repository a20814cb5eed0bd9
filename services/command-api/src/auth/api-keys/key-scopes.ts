import type { FastifyRequest } from 'fastify';
import { HttpRefusal } from '../../http/problems';

export const scopes = ['read', 'write'] as const;
export type Scope = (typeof scopes)[number];

/** What better-auth stores with a key. */
export type Permissions = { api: Scope[] } | null;

/** These responses hold links with which to hand in as a student, or to go on reading once the key is revoked. */
const RETURNS_LINKS = /\/(links|auditor-links|calendar-feed)$/;

/** A key with no permissions stored has every scope. */
export function scopesOf(permissions: Permissions): Scope[] {
  return permissions?.api ?? [...scopes];
}

export function requireScope(held: Scope[], request: FastifyRequest): void {
  const missing = neededFor(request).find((scope) => !held.includes(scope));
  if (missing) throw new HttpRefusal(403, 'scope-missing', `This API key lacks the scope "${missing}"`);
}

/** By the route that matched, and never by the address as it was spelled. */
function neededFor({ method, routeOptions: { url = '' } }: FastifyRequest): Scope[] {
  if (method === 'GET' || method === 'HEAD') return RETURNS_LINKS.test(url) ? ['read', 'write'] : ['read'];
  return url.endsWith('/preview') ? ['read'] : ['write'];
}
