import { administration, removeFactors } from '@chalkpost/command-api';
import { describeFailure, type Parts } from '@chalkpost/host';
import type { Print } from '../printing';

export async function resetSecondFactor(parts: Parts, print: Print, address: string): Promise<boolean> {
  const { database, mailer, settings } = parts;
  const account = await administration.findAccount(database.sql, address);
  const removed = await removeFactors(database.sql, address);
  if (!account || removed === undefined) {
    print(`No account has the address ${address}.`);
    return false;
  }
  if (removed === 0) {
    print(`${address} has no second factor. Nothing has changed.`);
    return true;
  }
  print(`Two-step sign-in is now off for ${address}.`);
  const words = administration.factorChangeText(
    'operator-reset',
    settings.publicUrl,
    settings.supportContact,
  );
  await mailer
    .sendAtOnce(administration.accountMessage(account, words))
    .catch((error: unknown) =>
      print(`The owner could not be mailed, so tell them: ${describeFailure(error)}`),
    );
  return true;
}
