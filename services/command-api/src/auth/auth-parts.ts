import type { Entitlements } from '@chalkpost/billing';
import type { Secret, Settings } from '@chalkpost/config';
import type { Sql } from '@chalkpost/database';
import type { Clock } from '@chalkpost/runtime';
import type { AccountDeletion } from './account-deletion';
import type { AccountMail } from './account-mail';
import type { AccountKeeper } from './account-keeper';
import type { Tally } from './tally';

export type SessionEnded = (session: { id: string; userId: string }) => Promise<void>;

/** What better-auth and our plugins for it are built from. */
export interface AuthParts {
  settings: Settings;
  secret: Secret;
  db: Sql;
  clock: Clock;
  mail: AccountMail;
  tally: Tally;
  accounts: AccountKeeper;
  deletion: AccountDeletion;
  entitlements: Entitlements;
  onSessionEnded: SessionEnded;
}
