import { BUILT_WEB_ROOT, discoverSignOn, examineRemotes } from '@chalkpost/command-api';
import { Settings, type Environment } from '@chalkpost/config';
import { checkKafka } from '@chalkpost/event-bus';
import { EventStoreDbLog } from '@chalkpost/event-store';
import { DISK_FULL, isDataDiskFull, isYetToBeMade, refuseLostDatabase } from '@chalkpost/host';
import { checkDailyBackups } from '../backup/daily-files';
import { askRunning } from '../control/control-client';
import { withExistingStores } from '../existing-installation';
import type { Print } from '../printing';
import { checkStripe } from './check-stripe';
import { Checklist } from './checklist';
import { checkFiles, checkWritable } from './examine-files';
import { examineStores } from './examine-stores';
import { examineMail } from './mail/examine-mail';

/** Checks the settings and each service that they name. It migrates nothing, and sends mail only to `sendTo`. */
export async function examine(environment: Environment, print: Print, sendTo?: string): Promise<boolean> {
  const list = new Checklist(print);
  if (!(await list.check('Settings', () => `serving ${new Settings(environment).publicUrl}`))) return false;
  const settings = new Settings(environment);
  const { kafka, eventStoreUrl, remotesFile, billing, oidc } = settings;

  if (await isDataDiskFull(settings)) list.fail('Disk', new Error(DISK_FULL));
  await examineMail(settings, list, sendTo);
  await list.check('Files', () => checkFiles(settings));
  if (settings.dailyBackups > 0) await list.check('Daily backups', () => checkDailyBackups(settings));
  if (billing) await list.check('Stripe', () => checkStripe(billing, settings.plans));
  if (oidc)
    await list.check(
      'Single sign-on',
      async () => `${(await discoverSignOn(oidc)).serverMetadata().issuer} answers`,
    );
  if (remotesFile) await checkRemotes(settings, list);
  if (kafka) await list.check('Kafka', () => checkKafka(kafka).then(() => 'answers'));
  if (eventStoreUrl) await list.check('EventStoreDB', () => checkEventStore(eventStoreUrl));
  if (isYetToBeMade(settings)) {
    await list.check('Database', () => checkNewFolder(settings));
    return list.passed;
  }
  try {
    const sound =
      (await askRunning(settings, 'examine-stores', print)) ??
      (await withExistingStores(settings, (stores) => examineStores(stores, settings, print)));
    return sound && list.passed;
  } catch (error) {
    list.fail('Database', error);
    return false;
  }
}

async function checkRemotes(settings: Settings, list: Checklist): Promise<void> {
  const findings = await examineRemotes(settings, BUILT_WEB_ROOT).catch((error: unknown) =>
    list.fail('Remotes', error),
  );
  if (findings?.length === 0) await list.check('Remotes', () => 'all are served by Chalkpost itself');
  for (const { name, outcome } of findings ?? []) {
    const subject = `Remote ${JSON.stringify(name)}`;
    if (outcome instanceof Error) list.fail(subject, outcome);
    else await list.check(subject, () => outcome);
  }
}

async function checkEventStore(url: string): Promise<string> {
  const log = await EventStoreDbLog.connect(url);
  await log.head().finally(() => log.close());
  return 'answers';
}

async function checkNewFolder(settings: Settings): Promise<string> {
  const { dataDir } = settings;
  await refuseLostDatabase(settings);
  await checkWritable(dataDir);
  return `embedded, and will be made in ${dataDir} at the first start`;
}
