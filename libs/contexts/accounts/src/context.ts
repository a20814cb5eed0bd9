import type { Context } from '@chalkpost/host';
import { MailGate } from '@chalkpost/jobs';
import { withTable } from '@chalkpost/kernel';
import { accountEvents } from './account/account-event-table.rules';
import { accountMigrations } from './account/account-tables';
import { accountStream } from './account/account.rules';
import { deletionEvents } from './account/deletion-event-table.rules';
import { deletionProjection } from './account/deletion-table';
import { deletionStream } from './account/deletion.rules';
import { profileProjection } from './account/profile-table';
import { preferenceProjection } from './notifications/preference-tables';
import { PushService } from './notifications/push-service';
import { NotificationStore } from './notifications/notification-store';
import { AccountGate } from './outgoing-mail/account-gate';
import { CappedMail } from './outgoing-mail/capped-mail';
import { savedCommentProjection } from './saved-comments/saved-comment-table';
import { savedRubricProjection } from './saved-rubrics/saved-rubric-table';

/** A teacher's profile, preferences, templates and limits on mail. */
export const accountsContext = {
  streams: [withTable(accountStream, accountEvents), withTable(deletionStream, deletionEvents)],
  projections: [
    deletionProjection,
    profileProjection,
    preferenceProjection,
    savedCommentProjection,
    savedRubricProjection,
  ],
  migrations: { accounts: accountMigrations },
  notifier: {
    startUp: [CappedMail],
    providers: [{ provide: MailGate, useClass: AccountGate }, NotificationStore, PushService],
  },
} satisfies Context;
