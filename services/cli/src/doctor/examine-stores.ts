import type { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { hasTable, type Checkpoint } from '@chalkpost/database';
import { checkKafka, handledUpTo, relayedUpTo } from '@chalkpost/event-bus';
import { lagOf } from '@chalkpost/event-store';
import {
  describeChangedUrl,
  findInstallation,
  refuseEmptiedDatabase,
  refuseForeignLog,
  secretOf,
  type Stores,
} from '@chalkpost/host';
import { findRestore } from '@chalkpost/integrity';
import { loginProblems, MailHealth } from '@chalkpost/mail';
import { liveCheckpoint } from '@chalkpost/projections';
import { Clock } from '@chalkpost/runtime';
import { describeHeldMail } from '../backup/held-mail';
import type { Print } from '../printing';
import { Checklist } from './checklist';
import { examineData } from './examine-data';
import { adviceOn } from './mail/advice';

const TOO_FAR_BEHIND = 60;

/** Whether the database, the secret, the log and the topic belong together, and the read tables keep up. */
export async function examineStores(stores: Stores, settings: Settings, print: Print): Promise<boolean> {
  const { database, log } = stores;
  const list = new Checklist(print);
  const db = database.sql;
  const installation = await findInstallation(db);
  await list.check('Database', async () => {
    if (installation) return `holds installation ${installation.id}`;
    await refuseEmptiedDatabase(db, settings);
    return 'answers, and will be set up at the first start';
  });
  if (installation)
    await list.check('Secret', () => secretOf(installation, settings) && 'is this installation’s');
  if (installation?.hasLog || settings.eventStoreUrl) {
    await list.check('Event log', () =>
      refuseForeignLog(db, log, installation).then(() => 'goes with this database'),
    );
  }
  if (!installation?.hasLog || !list.passed) return list.passed;

  await examineData(stores, secretOf(installation, settings), settings, list);
  const held = await describeHeldMail(db);
  if (held) list.note('Held mail', held);
  const moved = await describeChangedUrl(db, settings);
  if (moved) list.note('Address', moved);
  const { kafka, smtpUrl } = settings;
  // The login has been tested already. Other problems show only when a message is sent.
  const problem = (await hasTable(db, 'mail_trouble')) && (await new MailHealth(db, new Clock()).problem());
  if (smtpUrl && problem && !loginProblems.includes(problem))
    list.note('Mail', `The last message was refused. ${adviceOn(problem, smtpUrl)}`);
  if (kafka?.topic)
    await list.check('Kafka topic', () =>
      checkKafka(kafka, installation.id).then(() => 'is no other installation’s'),
    );
  const keepsUp = async (checkpoint: Checkpoint, service: string): Promise<string> => {
    const lag = Math.round(await lagOf(checkpoint, { log, db, clock: new Clock() }));
    if (lag > TOO_FAR_BEHIND)
      throw new Error(`${lag} s behind the log. See whether a ${service} is running, and what it logs`);
    return lag === 0 ? 'up to date' : `${lag} s behind the log`;
  };
  if ((await findRestore(db))?.heldUntil === null) {
    await list.check('Read tables', () => 'will be built at the first start');
    return list.passed;
  }
  await list.check('Read tables', async () => {
    if (!(await contexts.readTables.areCurrent(db)))
      return 'are another release’s, and will be refilled when this one starts';
    const percent = await contexts.readTables.refillPercent(db);
    if (percent === undefined) return keepsUp(liveCheckpoint, 'projector');
    throw new Error(
      `are being refilled, and ${percent}% done. If that stands still, see whether a projector is running`,
    );
  });
  if (kafka) await list.check('Relay to Kafka', () => keepsUp(relayedUpTo, 'projector'));
  else await list.check('Planning of mail', () => keepsUp(handledUpTo, 'notifier'));
  return list.passed;
}
