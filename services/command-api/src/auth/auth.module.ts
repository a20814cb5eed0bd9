import { migrateAccountTables } from '@chalkpost/accounts';
import { migrate } from '@chalkpost/database';
import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuditorsModule } from '../auditors/auditors.controller';
import { BillingModule } from '../billing/billing.controller';
import { RateLimitsModule } from '../http/rate-limits/request-rate-limiter';
import { commandApiMigrations } from '../migrations';
import { AccountDeletion } from './account-deletion';
import { AccountKeeper } from './account-keeper';
import { AccountMail } from './account-mail';
import { AuthParts } from './auth-parts';
import { AuthController } from './auth.controller';
import { Callers } from './callers';
import { Courier } from './courier';
import { AUTH, createAuth } from './create-auth';
import { FirstInvitation } from './first-invitation';
import { RateLimitedGuard } from './rate-limited-guard';
import { RevocationsModule } from './revocations';
import { SignedInGuard } from './signed-in';
import { Tally } from './tally';

@Module({
  imports: [AuditorsModule, BillingModule, RateLimitsModule, RevocationsModule],
  controllers: [AuthController],
  providers: [
    AccountDeletion,
    AccountKeeper,
    AccountMail,
    AuthParts,
    Callers,
    Courier,
    FirstInvitation,
    Tally,
    {
      provide: AUTH,
      inject: [AuthParts],
      useFactory: async (parts: AuthParts) => {
        await migrate(parts.db, 'command-api', commandApiMigrations);
        await migrateAccountTables(parts.db);
        return createAuth(parts);
      },
    },
    SignedInGuard,
    { provide: APP_GUARD, useClass: RateLimitedGuard },
  ],
})
export class AuthModule {}
