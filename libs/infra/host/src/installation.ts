import { randomUUID } from 'node:crypto';
import { findSecret, makeSecret, type Secret, type Settings } from '@chalkpost/config';
import { hasTable, migrate, whileStarting, type Migration, type Sql } from '@chalkpost/database';
import {
  claimLog,
  installationStream,
  LOG_WENT_BACK,
  rootCause,
  streamName,
  systemOrigin,
  type Body,
  type EventLog,
  type Streams,
} from '@chalkpost/event-store';
import { findRestore, restoreTable } from '@chalkpost/integrity';
import { CannotStart } from '@chalkpost/runtime';
import { sql } from 'kysely';
import { NIL } from 'uuid';
import { hasLogGoneBack, seenTable, watchLog } from './log-continuity';

export const hostMigrations: Migration[] = [
  {
    name: 'installation',
    statements: [
      `create table installation (id uuid not null, secret_fingerprint text not null, has_log boolean not null)`,
    ],
  },
  restoreTable,
  seenTable,
  { name: 'public-url', statements: [`alter table installation add column public_url text`] },
];

/** What ties a database to its secret, its log and its topic. */
export interface Installation {
  id: string;
  secretFingerprint: string;
  hasLog: boolean;
  /** Where the site last ran. */
  publicUrl?: string | null;
}

/** Undefined until the first start. */
export async function findInstallation(db: Sql): Promise<Installation | undefined> {
  return (await hasTable(db, 'installation'))
    ? (await sql<Installation>`select * from installation`.execute(db)).rows[0]
    : undefined;
}

export async function openInstallation(db: Sql, settings: Settings): Promise<Installation> {
  await migrate(db, 'platform', hostMigrations);
  return whileStarting(db, async (transaction) => {
    const found = await findInstallation(transaction);
    if (found) return found;
    const secret = findSecret(settings) ?? (await makeSecret(settings));
    const made = { id: randomUUID(), secretFingerprint: fingerprintOf(secret), hasLog: false };
    await sql`insert into installation values (${made.id}, ${made.secretFingerprint}, false)`.execute(
      transaction,
    );
    return made;
  });
}

/** With another secret no key would open and every student's link would be dead, so that is refused. */
export function secretOf(installation: Installation, settings: Settings): Secret {
  const secret = findSecret(settings);
  if (secret && fingerprintOf(secret) === installation.secretFingerprint) return secret;
  throw new CannotStart(
    `This database was set up with another secret. Set APP_SECRET to that one, or put its "secret" file back in ${settings.dataDir}.`,
  );
}

/**
 * Refuses another installation's log, or a rolled-back copy of this one's. It also fails if the user may not
 * read the whole log.
 */
export async function refuseForeignLog(db: Sql, log: EventLog, installation?: Installation): Promise<void> {
  await refuseOtherLog(db, log, installation);
  if (await hasLogGoneBack(db, log)) throw new CannotStart(LOG_WENT_BACK);
}

/** The keys and sign-ins in the database work with one log only. */
export async function refuseOtherLog(db: Sql, log: EventLog, installation?: Installation): Promise<void> {
  if ((await findRestore(db))?.finished === false)
    throw new CannotStart(
      'A restore into this database has not finished. Run "chalkpost restore" again with the same file.',
    );
  const [first] = await log.readStream(streamName(installationStream, NIL), 0, 1);
  const owner = first && ((JSON.parse(first.body) as Body).data as { installationId: string }).installationId;
  if (owner && owner !== installation?.id) {
    throw new CannotStart(
      'The event log belongs to another database. Check DATABASE_URL, DATA_DIR and EVENTSTORE_URL.',
    );
  }
  if (installation?.hasLog && !owner)
    throw new CannotStart(
      'The database belongs to another event log, and this one is empty. Check EVENTSTORE_URL.',
    );
}

/** Many processes may try at once, even for different databases: the first event decides, and `refuseForeignLog` tells the losers. */
export async function tieToLog(
  db: Sql,
  log: EventLog,
  streams: Streams,
  installation: Installation,
): Promise<void> {
  await refuseForeignLog(db, log, installation);
  await watchLog(db, log);
  if (installation.hasLog) return;
  const origin = systemOrigin(rootCause(NIL, installation.id));
  await streams.execute(installationStream, NIL, origin, (owner) => claimLog(owner, installation.id));
  await refuseForeignLog(db, log, installation);
  await sql`update installation set has_log = true`.execute(db);
}

function fingerprintOf(secret: Secret): string {
  return secret.keyFor('fingerprint').toString('hex');
}
