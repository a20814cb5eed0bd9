import { randomUUID } from 'node:crypto';
import { hasTable, type Database } from '@chalkpost/database';
import {
  rootCause,
  systemOrigin,
  type EventLog,
  type KeyRing,
  type Origin,
  type StoredEvent,
  type Streams,
} from '@chalkpost/event-store';
import type { FileStore } from '@chalkpost/files';
import { sql } from 'kysely';
import { Bookmark } from './bookmark';
import { readOptOuts, type OptOut } from './opt-out-markers';

export interface OptOutParts {
  database: Database;
  log: EventLog;
  keys: KeyRing;
  streams: Streams;
  files: FileStore;
  optOutPolicies: OptOutPolicy[];
}

/** Translates between events and opt-outs. */
export interface OptOutPolicy {
  /** The opt-out that an event stands for, if any. It is asked of every event in the log. */
  find(event: StoredEvent, parts: OptOutParts): Promise<OptOut | undefined>;
  /** Appends the opt-out's events to a log that may lack them. */
  apply(optOut: OptOut, origin: Origin, parts: OptOutParts): Promise<void>;
}

/**
 * After a restore or a rollback of the log, repeats the erasures and subscription choices that the markers in
 * the file store record. Call it before anything is served or mailed. The services finish each erasure as
 * they would after a crash.
 */
export async function applyOptOuts(parts: OptOutParts): Promise<void> {
  const { database, log, keys, files } = parts;
  const optOuts = await ofThisInstallation(database, await readOptOuts(files));
  await eraseKeys(keys, optOuts);
  const start = randomUUID();
  for (const optOut of optOuts) {
    const origin = systemOrigin(rootCause(optOut.teacher, start));
    for (const policy of parts.optOutPolicies) await policy.apply(optOut, origin, parts);
  }
  await new Bookmark(files, log).clear();
}

/** The store may also hold the markers of teachers whom this database has never known. */
export async function ofThisInstallation({ sql: db }: Database, optOuts: OptOut[]): Promise<OptOut[]> {
  if (optOuts.length === 0) return [];
  const teachers = optOuts.map(({ teacher }) => teacher);
  // A teacher who has only signed up has no key yet.
  const users = (await hasTable(db, 'auth_users')) ? sql`union all select id from auth_users` : sql``;
  const { rows } = await sql<{ teacher: string }>`
    select distinct teacher from (select teacher from keys ${users}) known
    where teacher = any(${teachers}::uuid[])`.execute(db);
  const known = new Set(rows.map(({ teacher }) => teacher));
  return optOuts.filter(({ teacher }) => known.has(teacher));
}

/** Returns the ids of the people and the teachers whom these opt-outs erase. */
export async function eraseKeys(keys: KeyRing, optOuts: OptOut[]): Promise<Set<string>> {
  const teachers = optOuts.flatMap((optOut) => (optOut.kind === 'deleted-account' ? optOut.teacher : []));
  const people = optOuts.flatMap((optOut) => (optOut.kind === 'erased-person' ? optOut.personId : []));
  const before = await keys.erasedAmong([...teachers, ...people]);
  for (const teacher of teachers) if (!before.has(teacher)) await keys.eraseTeacher(teacher);
  for (const personId of people) if (!before.has(personId)) await keys.erase(personId);
  return new Set([...teachers, ...people]);
}
