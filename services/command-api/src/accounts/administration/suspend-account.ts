import { accountStream, storeSuspension, unsubscribeFromPush } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import type { Origin, Streams } from '@chalkpost/event-store';
import { sql } from 'kysely';
import { cancelMailedLinks } from '../../auth/mail/mailed-links';

/**
 * Sessions end for good, and JWTs and pushes with them. Keys, links and mail are only refused while the
 * suspension's row is there. Returns false if it was there already. Every step can be repeated.
 */
export async function suspendAccount(
  db: Sql,
  streams: Streams,
  origin: Origin,
  now: number,
): Promise<boolean> {
  const { workspace: teacher } = origin;
  const isNew = await db.transaction().execute(async (transaction) => {
    await sql`delete from auth_sessions where user_id = ${teacher}`.execute(transaction);
    await cancelMailedLinks(transaction, teacher);
    return storeSuspension(transaction, teacher, now);
  });
  await streams.execute(accountStream, teacher, origin, (account) =>
    [...(account?.browsers.keys() ?? [])].flatMap((id) => unsubscribeFromPush(account, id, 'signed-out')),
  );
  return isNew;
}
