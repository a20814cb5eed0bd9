import { forgetAccount, recordDeletionStage } from '@chalkpost/accounts';
import { Database } from '@chalkpost/database';
import { KeyRing, Streams, type Origin } from '@chalkpost/event-store';
import { removeUser } from '../../auth/account/remove-user';

interface Stores {
  database: Database;
  streams: Streams;
  keys: KeyRing;
}

/** The steps that need only the stores. A running command-api finds the request in the log, and does the rest. */
export async function closeAccount(stores: Stores, origin: Origin): Promise<void> {
  await recordDeletionStage(stores.streams, 'AccountDeletionRequested', origin);
  await eraseAccount(stores, origin);
}

export async function eraseAccount({ database, streams, keys }: Stores, origin: Origin): Promise<void> {
  const { workspace: teacher } = origin;
  await keys.eraseTeacher(teacher);
  await database.sql.transaction().execute(async (transaction) => {
    await removeUser(transaction, teacher);
    await forgetAccount(transaction, teacher);
  });
  await recordDeletionStage(streams, 'AccountErased', origin);
}
