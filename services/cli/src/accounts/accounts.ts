import { randomUUID } from 'node:crypto';
import { liftSuspension } from '@chalkpost/accounts';
import { administration } from '@chalkpost/command-api';
import { limits } from '@chalkpost/contract';
import { rootCause, systemOrigin, type Origin } from '@chalkpost/event-store';
import type { Parts } from '@chalkpost/host';
import { wakeMailOf } from '@chalkpost/jobs';
import { DAY, toIso } from '@chalkpost/rules';
import { z } from 'zod';
import type { Print } from '../printing';
import { printAccounts } from './print-accounts';

export type AccountAction = 'invite' | 'suspend' | 'resume' | 'delete';

type Act = (parts: Parts, address: string) => Promise<string[]>;

const actions: Record<AccountAction, Act> = { invite, suspend, resume, delete: remove };

/** `request` is an action, a space and an address. If it is empty, the accounts are listed. */
export async function accounts(parts: Parts, print: Print, request: string): Promise<boolean> {
  const [action, ...address] = request.split(' ');
  if (!action) return printAccounts(parts, print);
  for (const line of await actions[action as AccountAction](parts, address.join(' ').trim().toLowerCase()))
    print(line);
  return true;
}

async function invite({ database: { sql: db }, settings, clock }: Parts, address: string): Promise<string[]> {
  const { open, byInvitation, domains } = settings.signUp;
  if (!z.email().max(limits.address).safeParse(address).success)
    throw new Error(`${address} is not an e-mail address.`);
  if (!open && !byInvitation)
    throw new Error('SIGNUP is closed, so no invitation would work. Set SIGNUP=invite.');
  if (domains.length > 0 && !domains.includes(address.split('@').at(-1) ?? ''))
    throw new Error(`SIGNUP allows only addresses at ${domains.join(', ')}.`);
  if ((await administration.findAccount(db, address))?.confirmed)
    throw new Error(`${address} already has an account.`);
  const now = clock.now();
  const until = toIso(now + administration.INVITATION_DAYS * DAY).slice(0, 10);
  return [
    `Send this link to ${address}. It makes one account, for that address, until ${until}:`,
    await administration.invite(db, settings.publicUrl, address, now),
  ];
}

async function suspend(parts: Parts, address: string): Promise<string[]> {
  const { database, streams, clock } = parts;
  const isNew = await administration.suspendAccount(
    database.sql,
    streams,
    await originFor(parts, address),
    clock.now(),
  );
  return isNew
    ? [
        `${address} is suspended and signed out. Its keys, auditor links and calendar feed are refused, and its mail waits.`,
      ]
    : [`${address} was suspended already.`];
}

async function resume(parts: Parts, address: string): Promise<string[]> {
  const { workspace: teacher } = await originFor(parts, address);
  const wasSuspended = await liftSuspension(parts.database.sql, teacher);
  // Done even if it was not suspended, since an earlier command may have resumed it and died before this
  // step.
  await wakeMailOf(parts.database.sql, parts.contexts.jobTypes, teacher, parts.clock.now());
  return [
    wasSuspended ? `${address} can sign in again, and its mail goes on.` : `${address} is not suspended.`,
  ];
}

async function remove(parts: Parts, address: string): Promise<string[]> {
  const { database, streams, keys } = parts;
  await administration.closeAccount({ database, streams, keys }, await originFor(parts, address));
  return [
    `${address} is deleted: it cannot sign in, sends no more mail, and its text is erased.`,
    'Chalkpost removes its files and ends any subscription now if it is running, or else at its next start.',
  ];
}

async function originFor({ database }: Parts, address: string): Promise<Origin> {
  const account = await administration.findAccount(database.sql, address);
  if (!account) throw new Error(`No account has the address ${address}.`);
  const id = randomUUID();
  return systemOrigin(rootCause(account.id, id));
}
