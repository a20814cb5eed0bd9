import type { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { hasTable, whileStarting, type Sql } from '@chalkpost/database';
import { EventStoreDbLog, type Envelope } from '@chalkpost/event-store';
import {
  findInstallation,
  hasLogGoneBack,
  refuseOtherLog,
  resetCheckpoints,
  secretOf,
  type Stores,
} from '@chalkpost/host';
import { holdMailAfterLoss } from '@chalkpost/integrity';
import { LEADERSHIP } from '@chalkpost/projector';
import { toIso } from '@chalkpost/rules';
import { sql } from 'kysely';
import { withExistingStores } from './existing-installation';
import type { Print } from './printing';

const NO_INSTALLATION = 'There is no installation. Check DATA_DIR and DATABASE_URL.';

/** Accepts a log that has been rolled back. The next start is then like the first after a restore. */
export function acceptLog(settings: Settings, print: Print): Promise<boolean> {
  return withExistingStores(settings, (stores) => accept(stores, settings, print), NO_INSTALLATION);
}

async function accept({ database, log }: Stores, settings: Settings, print: Print): Promise<boolean> {
  const db = database.sql;
  const installation = await findInstallation(db);
  if (!installation?.hasLog) throw new Error(NO_INSTALLATION);
  secretOf(installation, settings);
  await refuseOtherLog(db, log, installation);
  if (!(await hasLogGoneBack(db, log))) {
    print('The event log has every event that the database has seen. Nothing was changed.');
    return true;
  }
  if (!(log instanceof EventStoreDbLog))
    throw new Error(
      'This log is in the database, which has lost events and so is damaged. Restore a backup.',
    );
  const lock = await database.tryLock(LEADERSHIP);
  if (!lock) throw new Error('Chalkpost is running. Stop every service first.');

  const endsAt = await timeOfLastEvent(log);
  await whileStarting(db, async (transaction) => {
    await dropWhatIsDerived(transaction);
    await holdMailAfterLoss(transaction, endsAt);
  }).finally(() => lock.release());
  print(
    `Chalkpost will go on from this log, which ends at ${toIso(endsAt)}. What was done after that is lost.`,
  );
  print('Erased people stay erased, and those who had unsubscribed stay so.');
  print(
    'Mail that falls due before the next start is held, since it may have been sent already. Start Chalkpost, and then run "chalkpost held-mail" to release or discard it.',
  );
  return true;
}

async function timeOfLastEvent(log: EventStoreDbLog): Promise<number> {
  const last = await log.eventAt(await log.head());
  if (!last) throw new Error('The event log is still changing. Run this again once it has settled.');
  return Date.parse((JSON.parse(last.body) as Envelope).occurredAt);
}

async function dropWhatIsDerived(transaction: Sql): Promise<void> {
  await resetCheckpoints(transaction);
  await sql`drop schema if exists ${sql.id(contexts.readTables.schema)} cascade`.execute(transaction);
  // Without its cursor the inbox is read again, which brings back the replies that the log has lost.
  for (const table of ['due_work', 'inbox_cursor'])
    if (await hasTable(transaction, table)) await sql`delete from ${sql.id(table)}`.execute(transaction);
}
