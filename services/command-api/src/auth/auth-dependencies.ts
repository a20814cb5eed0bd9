import { Entitlements, MailCap } from '@chalkpost/accounts';
import { Secret, Settings } from '@chalkpost/config';
import { Database, type Sql } from '@chalkpost/database';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { AccountStreamSync } from './account/account-stream-sync';
import { AuthHooks } from './auth-hooks';
import { AccountMail } from './mail/account-mail';
import { Revocations } from './passwords/revocations';
import { AuthRateLimiter } from './rate-limits/auth-rate-limiter';

/** What better-auth and our plugins for it are built from. */
@Injectable()
export class AuthDependencies {
  readonly db: Sql;
  readonly mailCap: MailCap;

  constructor(
    database: Database,
    readonly settings: Settings,
    readonly secret: Secret,
    readonly clock: Clock,
    readonly mail: AccountMail,
    readonly rateLimiter: AuthRateLimiter,
    readonly accounts: AccountStreamSync,
    readonly hooks: AuthHooks,
    readonly entitlements: Entitlements,
    readonly revocations: Revocations,
  ) {
    this.db = database.sql;
    this.mailCap = new MailCap(database.sql, settings.mailCap, entitlements, clock);
  }
}
