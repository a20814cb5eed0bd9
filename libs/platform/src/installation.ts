import { findSecret, makeSecret, type Secret, type Settings } from '@chalkpost/config';
import { migrate, whileStarting, type Migration, type Sql } from '@chalkpost/database';
import { CannotStart } from '@chalkpost/runtime';
import { sql } from 'kysely';

const migrations: Migration[] = [
  { name: 'installation', statements: [`create table installation (secret_fingerprint text not null)`] },
];

/** With another secret no key would open and every student's link would be dead, so that is refused. */
export async function openSecret(db: Sql, settings: Settings): Promise<Secret> {
  await migrate(db, 'platform', migrations);
  return whileStarting(db, async (transaction) => {
    const { rows } = await sql<{
      secretFingerprint: string;
    }>`select secret_fingerprint from installation`.execute(transaction);
    const found = findSecret(settings);
    if (!rows[0]) {
      const secret = found ?? (await makeSecret(settings));
      await sql`insert into installation values (${fingerprintOf(secret)})`.execute(transaction);
      return secret;
    }
    if (found && fingerprintOf(found) === rows[0].secretFingerprint) return found;
    throw new CannotStart(
      `This database was set up with another secret. Set APP_SECRET to that one, or put its "secret" file back in ${settings.dataDir}.`,
    );
  });
}

function fingerprintOf(secret: Secret): string {
  return secret.keyFor('fingerprint').toString('hex');
}
