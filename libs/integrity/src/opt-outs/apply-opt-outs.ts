import { randomUUID } from 'node:crypto';
import { hasTable, isOutage, type Database } from '@chalkpost/database';
import {
  deletionStream,
  reachStage,
  requestErasure,
  rosterStream,
  setSubscribed,
  type Roster,
} from '@chalkpost/domain';
import { rosterOf, systemOrigin, type EventLog, type KeyRing, type Streams } from '@chalkpost/event-store';
import type { FileStore } from '@chalkpost/files';
import { sql } from 'kysely';
import { Bookmark } from './bookmark';
import { findEvent, readOptOuts, type OptOut } from './opt-out-markers';

export interface OptOutParts {
  database: Database;
  log: EventLog;
  keys: KeyRing;
  streams: Streams;
  files: FileStore;
}

/**
 * For a log that has gone back: erases and unsubscribes again whom the markers beside the files name. Call it
 * before anything is served or mailed. The services finish each erasure as they would after a crash.
 */
export async function applyOptOuts(parts: OptOutParts): Promise<void> {
  const { database, log, keys, files } = parts;
  const optOuts = await ofThisInstallation(database, await readOptOuts(files));
  await eraseKeys(keys, optOuts);
  const start = randomUUID();
  for (const optOut of optOuts) await record(parts, optOut, start);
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

/** Answers with the ids of the people and the teachers whom these opt-outs erase. */
export async function eraseKeys(keys: KeyRing, optOuts: OptOut[]): Promise<Set<string>> {
  const teachers = optOuts.flatMap((optOut) => (optOut.kind === 'deleted-account' ? optOut.teacher : []));
  const people = optOuts.flatMap((optOut) => (optOut.kind === 'erased-person' ? optOut.personId : []));
  const before = await keys.erasedAmong([...teachers, ...people]);
  for (const teacher of teachers) if (!before.has(teacher)) await keys.eraseTeacher(teacher);
  for (const personId of people) if (!before.has(personId)) await keys.erase(personId);
  return new Set([...teachers, ...people]);
}

/** Undefined if its stream is broken. Nobody on it can then be mailed, and the other teachers must not wait for it. */
export function readableRoster(streams: Streams, teacher: string): Promise<Roster | undefined> {
  return rosterOf(streams, teacher).catch((error: unknown) => {
    if (isOutage(error)) throw error;
    return undefined;
  });
}

async function record({ log, keys, streams }: OptOutParts, optOut: OptOut, start: string): Promise<void> {
  const { teacher } = optOut;
  const origin = systemOrigin({ teacher, correlationId: start, causationId: start });
  if (optOut.kind === 'deleted-account') {
    await streams.execute(deletionStream, teacher, origin, (stage) =>
      reachStage(stage, 'AccountDeletionRequested'),
    );
    return;
  }
  if ((await keys.erasedAmong([teacher])).size > 0) return;
  // A log that has the marker's event also knows whatever came after it.
  if (optOut.kind === 'subscription' && (await findEvent(log, optOut.event))) return;
  if (!(await readableRoster(streams, teacher))) return;
  const { personId } = optOut;
  await streams.execute(rosterStream, teacher, origin, (roster) => {
    if (optOut.kind === 'erased-person')
      return roster.erasures.has(personId) ? requestErasure(roster, personId) : [];
    return roster.people.has(personId)
      ? setSubscribed(roster, personId, optOut.reader, optOut.subscribed)
      : [];
  });
}
