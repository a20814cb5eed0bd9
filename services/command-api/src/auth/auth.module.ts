import { Secret, Settings } from '@chalkpost/config';
import { Database, migrate } from '@chalkpost/database';
import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import { endPushWithSession } from '../preferences/end-push-with-session';
import { AccountMail } from './account-mail';
import { authTables } from './auth-tables';
import { AuthController } from './auth.controller';
import { AUTH, createAuth } from './create-auth';
import { SignedInGuard } from './signed-in';

@Module({
  controllers: [AuthController],
  providers: [
    AccountMail,
    {
      provide: AUTH,
      inject: [Settings, Secret, Database, AccountMail, CommandBus],
      useFactory: async (
        settings: Settings,
        secret: Secret,
        database: Database,
        mail: AccountMail,
        commands: CommandBus,
      ) => {
        await migrate(database.sql, 'command-api', authTables);
        return createAuth(settings, secret, database.sql, mail, endPushWithSession(commands, secret));
      },
    },
    { provide: APP_GUARD, useClass: SignedInGuard },
  ],
})
export class AuthModule {}
