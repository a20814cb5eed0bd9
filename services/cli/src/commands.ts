import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { isBackup } from '@chalkpost/backup';
import { readEnvironment, Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { describeFailure, serve } from '@chalkpost/host';
import type { Decision } from '@chalkpost/integrity';
import { log } from '@chalkpost/runtime';
import { acceptLog } from './accept-log';
import { accounts as manageAccounts, type AccountAction } from './accounts/accounts';
import { withAccounts } from './accounts/open-accounts';
import { resetSecondFactor as resetFactors } from './accounts/reset-second-factor';
import { checkExport, printReplay, type Checking } from './auditing/check-export';
import { checkLog, openToVerify } from './auditing/check-log';
import { backUpDirectly } from './backup/back-up';
import { heldMailDirectly } from './backup/held-mail';
import { recoverFilesDirectly, type Recovery } from './backup/recover-files';
import { restoreFrom } from './backup/restore';
import { verifyBackup } from './backup/verify-backup';
import { connectMail as signInAndStore } from './connect-mail';
import { askRunning } from './control/control-client';
import type { Job } from './control/protocol';
import { examine } from './doctor/examine';
import { openToRebuild, rebuildWithProgress } from './rebuild';
import { servicesToStart } from './start';
import { setUpStripe } from './stripe-setup';

export function start(service?: string): Promise<never> {
  return serve(contexts, servicesToStart(service));
}

export function doctor(sendTo?: string): Promise<never> {
  return exitAfter(() => examine(readEnvironment(), console.log, sendTo));
}

export function connectMail(inBrowser?: boolean): Promise<never> {
  const terminal = {
    print: console.log,
    onLine: (listener: (line: string) => void) => void createInterface(process.stdin).on('line', listener),
  };
  return exitAfter(() => signInAndStore(new Settings(readEnvironment()), terminal, inBrowser));
}

export function rebuild(): Promise<never> {
  return exitAfter(() =>
    hereOrInRunning('rebuild', undefined, async (settings) => {
      const parts = await openToRebuild(settings);
      return rebuildWithProgress(parts, console.log).finally(() => parts.close());
    }),
  );
}

export function verify(file: string | undefined, checking: Checking): Promise<never> {
  return exitAfter(async () => {
    // A file that cannot be read is reported by the check of exports.
    if (file !== undefined && (await isBackup(file).catch(() => false))) {
      if (checking.key ?? checking.since)
        throw new Error('--key and --since are for exports, and this is a backup.');
      return verifyBackup(file, new Settings(readEnvironment()), console.log);
    }
    if (file !== undefined) return checkExport(file, checking, console.log);
    if (checking.since !== undefined)
      throw new Error('--since compares two exports. Name the newer one too.');
    return hereOrInRunning('verify', checking.key, async (settings) => {
      const parts = await openToVerify(settings);
      return checkLog(parts, console.log, checking.key).finally(() => parts.close());
    });
  });
}

export function replay(file: string, options: { key?: string; at?: string }): Promise<never> {
  return exitAfter(() => printReplay(file, options));
}

export function backup(file: string): Promise<never> {
  const path = resolve(file);
  return exitAfter(() =>
    hereOrInRunning('backup', path, (settings) => backUpDirectly(settings, path, console.log)),
  );
}

export function restore(file: string, options: { salvage?: boolean }): Promise<never> {
  return exitAfter(() => restoreFrom(file, new Settings(readEnvironment()), console.log, options));
}

export function acceptShorterLog(): Promise<never> {
  return exitAfter(() => acceptLog(new Settings(readEnvironment()), console.log));
}

export function recoverFiles(recovery: Recovery): Promise<never> {
  return exitAfter(() => recoverFilesDirectly(new Settings(readEnvironment()), recovery, console.log));
}

export function heldMail(decision?: Decision): Promise<never> {
  return exitAfter(() =>
    hereOrInRunning('held-mail', decision, (settings) => heldMailDirectly(settings, decision, console.log)),
  );
}

export function stripeSetup(): Promise<never> {
  return exitAfter(() => setUpStripe(new Settings(readEnvironment()), console.log));
}

export function accounts(action?: AccountAction, address?: string): Promise<never> {
  const request = action ? `${action} ${address}` : '';
  return exitAfter(() => {
    if (action && !address) throw new Error(`Name the account: chalkpost accounts ${action} ADDRESS`);
    return hereOrInRunning('accounts', request, (settings) =>
      withAccounts(settings, (parts) => manageAccounts(parts, console.log, request)),
    );
  });
}

export function resetSecondFactor(address: string): Promise<never> {
  return exitAfter(() =>
    hereOrInRunning('reset-second-factor', address, (settings) =>
      withAccounts(settings, (parts) => resetFactors(parts, console.log, address)),
    ),
  );
}

/** Only one process can open the embedded database, so if Chalkpost is running it is asked to do the work. */
async function hereOrInRunning(
  job: Job,
  argument: string | undefined,
  here: (settings: Settings) => Promise<boolean>,
): Promise<boolean> {
  const settings = new Settings(readEnvironment());
  return (await askRunning(settings, job, console.log, argument)) ?? here(settings);
}

/** These commands say what they find in plain words, so the log keeps quiet. */
async function exitAfter(succeeds: () => Promise<boolean>): Promise<never> {
  log.level = 'silent';
  try {
    process.exit((await succeeds()) ? 0 : 1);
  } catch (error) {
    console.error(describeFailure(error));
    process.exit(1);
  }
}
