import { Entitlements } from '@chalkpost/billing';
import { Secret, Settings } from '@chalkpost/config';
import { Database, migrate } from '@chalkpost/database';
import { Clock } from '@chalkpost/runtime';
import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import { AuditorsModule } from '../auditors/auditors.controller';
import { BillingModule } from '../billing/billing.controller';
import { endPushWithSession } from '../preferences/end-push-with-session';
import { AccountDeletion } from './account-deletion';
import { commandApiMigrations } from '../migrations';
import { AccountKeeper } from './account-keeper';
import { AccountMail } from './account-mail';
import { AuthController } from './auth.controller';
import { Callers } from './callers';
import { Courier } from './courier';
import { AUTH, createAuth } from './create-auth';
import { SignedInGuard } from './signed-in';
import { Tally } from './tally';

@Module({
  imports: [AuditorsModule, BillingModule],
  controllers: [AuthController],
  providers: [
    AccountDeletion,
    AccountKeeper,
    AccountMail,
    Callers,
    Courier,
    Tally,
    {
      provide: AUTH,
      inject: [
        Settings,
        Secret,
        Database,
        Clock,
        AccountMail,
        Tally,
        AccountKeeper,
        CommandBus,
        Entitlements,
        AccountDeletion,
      ],
      useFactory: async (
        settings: Settings,
        secret: Secret,
        { sql: db }: Database,
        clock: Clock,
        mail: AccountMail,
        tally: Tally,
        accounts: AccountKeeper,
        commands: CommandBus,
        entitlements: Entitlements,
        deletion: AccountDeletion,
      ) => {
        await migrate(db, 'command-api', commandApiMigrations);
        const onSessionEnded = endPushWithSession(commands, secret);
        return createAuth({
          settings,
          secret,
          db,
          clock,
          mail,
          tally,
          accounts,
          entitlements,
          deletion,
          onSessionEnded,
        });
      },
    },
    { provide: APP_GUARD, useClass: SignedInGuard },
  ],
})
export class AuthModule {}
