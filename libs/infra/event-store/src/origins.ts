import { createHash, randomUUID } from 'node:crypto';
import type { Secret } from '@chalkpost/config';
import { systemAccess, type Access } from '@chalkpost/rules';
import { stringify } from 'uuid';
import type { Envelope, Origin } from './envelope/envelope';

interface Request {
  id: string;
  access: Access;
  /** Given if the caller sent an idempotency key. */
  repeatable?: { route: string; key: string; body: unknown };
}

/**
 * No table can commit together with EventStoreDB, so idempotency lives in the log: a repeated
 * request gets the same command id, and finds it in the stream that the first one wrote to.
 */
export function requestOrigin(secret: Secret, { id, access, repeatable }: Request): Origin {
  const origin = { ...access, correlationId: id, causationId: id };
  if (!repeatable) return { ...origin, commandId: randomUUID() };
  const { route, key, body } = repeatable;
  const commandId = toUuid(secret.sign('command-ids', JSON.stringify([access.workspace, route, key])));
  // The idempotency key is stored nowhere, so it salts the digest. Otherwise the digest could confirm a guess
  // at an erased person's name.
  const digest = secret.sign('command-ids', JSON.stringify([commandId, key, body ?? null], sortFields));
  return { ...origin, commandId, requestDigest: digest.subarray(0, 16).toString('base64url') };
}

/** What led to work that Chalkpost does by itself. Jobs store it. */
export type Cause = Pick<Envelope, 'teacher' | 'correlationId' | 'causationId'>;

/** For what Chalkpost does by itself, as the result of an earlier event. */
export function systemOrigin({ teacher, correlationId, causationId }: Cause): Origin {
  return { ...systemAccess(teacher), correlationId, causationId, commandId: randomUUID() };
}

/** For work that no event led to, such as a check at start-up. The id stands in for the request. */
export function rootCause(teacher: string, id: string): Cause {
  return { teacher, correlationId: id, causationId: id };
}

export function causedBy({ teacher, correlationId, id }: Omit<Cause, 'causationId'> & { id: string }): Cause {
  return { teacher, correlationId, causationId: id };
}

/** The id of something that a command creates. Repeating the command gives the same id. */
export function derivedId({ commandId }: Pick<Origin, 'commandId'>, what: string): string {
  return toUuid(createHash('sha256').update(`${commandId} ${what}`).digest());
}

/** Sets the version and variant bits of a random UUID, so that the result is indistinguishable from one. */
function toUuid(digest: Buffer): string {
  digest.writeUInt8((digest.readUInt8(6) & 0x0f) | 0x40, 6);
  digest.writeUInt8((digest.readUInt8(8) & 0x3f) | 0x80, 8);
  return stringify(digest);
}

function sortFields(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** For a step that belongs to a command, and that Chalkpost takes by itself. */
export function causeOf({ workspace, correlationId, causationId }: Origin): Cause {
  return { teacher: workspace, correlationId, causationId };
}

/** For Chalkpost to finish a command in its user's name, after the process that began it has died. */
export function resumedOrigin({
  teacher,
  actor,
  correlationId,
  causationId,
  commandId,
  requestDigest,
}: Envelope): Origin {
  return { ...systemAccess(teacher), user: actor, correlationId, causationId, commandId, requestDigest };
}
