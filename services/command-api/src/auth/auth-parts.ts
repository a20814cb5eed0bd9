import { MailCap } from '@chalkpost/accounts';
import { Entitlements } from '@chalkpost/billing';
import { Secret, Settings } from '@chalkpost/config';
import { Database, type Sql } from '@chalkpost/database';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { endPushWithSession } from '../preferences/end-push-with-session';
import { AccountDeletion } from './account-deletion';
import { AccountKeeper } from './account-keeper';
import { AccountMail } from './account-mail';
import { Revocations } from './revocations';
import { Tally } from './tally';

export type SessionEnded = (session: { id: string; userId: string }) => Promise<void>;

/** What better-auth and our plugins for it are built from. */
@Injectable()
export class AuthParts {
  readonly db: Sql;
  readonly onSessionEnded: SessionEnded;
  readonly mailCap: MailCap;

  constructor(
    database: Database,
    commands: CommandBus,
    readonly settings: Settings,
    readonly secret: Secret,
    readonly clock: Clock,
    readonly mail: AccountMail,
    readonly tally: Tally,
    readonly accounts: AccountKeeper,
    readonly deletion: AccountDeletion,
    readonly entitlements: Entitlements,
    readonly revocations: Revocations,
  ) {
    this.db = database.sql;
    this.mailCap = new MailCap(database.sql, settings.mailCap, entitlements, clock);
    this.onSessionEnded = endPushWithSession(commands, secret);
  }
}
