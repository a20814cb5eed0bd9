import { migrate } from '@chalkpost/database';
import { Module, type DynamicModule, type ModuleMetadata, type Type } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { RateLimitsModule } from '../http/rate-limits/request-rate-limiter';
import { AccountStreamSync } from './account/account-stream-sync';
import { AuthDependencies } from './auth-dependencies';
import { AuthHooks } from './auth-hooks';
import { AUTH, createAuth } from './create-auth';
import { CallerResolver } from './guards/caller-resolver';
import { RateLimitedGuard } from './guards/rate-limited-guard';
import { SignedInGuard } from './guards/signed-in';
import { AccountMail } from './mail/account-mail';
import { AccountMailSender } from './mail/account-mail-sender';
import { commandApiMigrations } from './migrations';
import { RevocationsModule } from './passwords/revocations';
import { AuthRateLimiter } from './rate-limits/auth-rate-limiter';
import { AuthController } from './routes/auth.controller';
import { FirstInvitation } from './sign-up/first-invitation';

@Module({
  imports: [RateLimitsModule, RevocationsModule],
  controllers: [AuthController],
  providers: [
    AccountStreamSync,
    AccountMail,
    AuthDependencies,
    CallerResolver,
    AccountMailSender,
    FirstInvitation,
    AuthRateLimiter,
    {
      provide: AUTH,
      inject: [AuthDependencies],
      useFactory: async (dependencies: AuthDependencies) => {
        await migrate(dependencies.db, 'command-api', commandApiMigrations);
        return createAuth(dependencies);
      },
    },
    SignedInGuard,
    { provide: APP_GUARD, useClass: RateLimitedGuard },
  ],
})
export class AuthModule {
  /** `imports` are the modules that export what `hooks` injects. */
  static forRoot({
    hooks,
    imports,
  }: { hooks: Type<AuthHooks> } & Pick<ModuleMetadata, 'imports'>): DynamicModule {
    return { module: AuthModule, imports, providers: [{ provide: AuthHooks, useClass: hooks }] };
  }
}
