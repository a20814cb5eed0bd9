import { migrate } from '@chalkpost/database';
import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuditorsModule } from '../auditors/auditors.controller';
import { BillingModule } from '../billing/billing.controller';
import { commandApiMigrations } from '../migrations';
import { AccountDeletion } from './account-deletion';
import { AccountKeeper } from './account-keeper';
import { AccountMail } from './account-mail';
import { AuthParts } from './auth-parts';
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
    AuthParts,
    Callers,
    Courier,
    Tally,
    {
      provide: AUTH,
      inject: [AuthParts],
      useFactory: async (parts: AuthParts) => {
        await migrate(parts.db, 'command-api', commandApiMigrations);
        return createAuth(parts);
      },
    },
    { provide: APP_GUARD, useClass: SignedInGuard },
  ],
})
export class AuthModule {}
