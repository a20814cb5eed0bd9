import { readEnvironment, Settings } from '@chalkpost/config';
import { describeFailure, serve } from '@chalkpost/platform';
import { log } from '@chalkpost/runtime';
import { checkExport, printReplay, type Checking } from './auditing/check-export';
import { checkLog, openToVerify } from './auditing/check-log';
import { askRunning } from './control/control-client';
import { examine } from './doctor/examine';
import { openToRebuild, rebuildWithProgress } from './rebuild';
import { resetDirectly } from './reset-second-factor';
import { servicesToStart } from './start';
import { setUpStripe } from './stripe-setup';

export function start(service?: string): Promise<never> {
  return serve(servicesToStart(service));
}

export function doctor(): Promise<never> {
  return exitAfter(() => examine(readEnvironment(), console.log));
}

export function rebuild(): Promise<never> {
  return exitAfter(async () => {
    const settings = new Settings(readEnvironment());
    const answer = await askRunning(settings, 'rebuild', console.log);
    if (answer !== undefined) return answer;
    const parts = await openToRebuild(settings);
    return rebuildWithProgress(parts, console.log).finally(() => parts.close());
  });
}

export function verify(file: string | undefined, checking: Checking): Promise<never> {
  return exitAfter(async () => {
    if (file !== undefined) return checkExport(file, checking, console.log);
    if (checking.since !== undefined)
      throw new Error('--since compares two exports. Name the newer one too.');
    const settings = new Settings(readEnvironment());
    const answer = await askRunning(settings, 'verify', console.log, checking.key);
    if (answer !== undefined) return answer;
    const parts = await openToVerify(settings);
    return checkLog(parts, console.log, checking.key).finally(() => parts.close());
  });
}

export function replay(file: string, options: { key?: string; at?: string }): Promise<never> {
  return exitAfter(() => printReplay(file, options));
}

export function stripeSetup(): Promise<never> {
  return exitAfter(() => setUpStripe(new Settings(readEnvironment()), console.log));
}

export function resetSecondFactor(address: string): Promise<never> {
  return exitAfter(async () => {
    const settings = new Settings(readEnvironment());
    const answer = await askRunning(settings, 'reset-second-factor', console.log, address);
    return answer ?? resetDirectly(settings, address, console.log);
  });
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
