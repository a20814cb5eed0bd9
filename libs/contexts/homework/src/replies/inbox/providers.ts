import { Secret, Settings } from '@chalkpost/config';
import type { Provider } from '@nestjs/common';
import { ReplyAddresses } from '../../links/reply-addresses';
import { ReminderHold } from '../../reminders/reminder-hold';
import { Attribution } from './attribution';
import { Bounces } from './bounces';
import { InboxCursor } from './cursor';
import { InboxReader } from './inbox-reader';
import { Replies } from './replies';
import { ReplyKeeper } from './reply-keeper';

export const inboxProviders: Provider[] = [
  ...[InboxReader, InboxCursor, Attribution, Replies, ReplyKeeper, Bounces, ReminderHold],
  {
    provide: ReplyAddresses,
    inject: [Secret, Settings],
    useFactory: (secret: Secret, { replies }: Settings) => new ReplyAddresses(secret, replies?.address),
  },
];
