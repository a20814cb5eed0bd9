import { AccountDeletion, ERASE_ACCOUNT, type EraseAccount } from '@chalkpost/audit';
import { Database } from '@chalkpost/database';
import { KeyRing, Streams } from '@chalkpost/event-store';
import { Module } from '@nestjs/common';
import { eraseAccount } from '../../accounts/administration/close-account';
import { BillingModule } from '../../billing/billing.controller';

@Module({
  imports: [BillingModule],
  providers: [
    AccountDeletion,
    {
      provide: ERASE_ACCOUNT,
      inject: [Database, Streams, KeyRing],
      useFactory:
        (database: Database, streams: Streams, keys: KeyRing): EraseAccount =>
        (origin) =>
          eraseAccount({ database, streams, keys }, origin),
    },
  ],
  exports: [AccountDeletion],
})
export class AccountDeletionModule {}
