import { Secret, Settings } from '@chalkpost/config';
import type { Context } from '@chalkpost/host';
import { withTable } from '@chalkpost/kernel';
import { annotationEvents } from './annotations/annotation-event-table.rules';
import { annotationStream } from './annotations/annotations.rules';
import { Advance } from './assigning/advance.job';
import { FreeUsage } from './assigning/free-usage.follow-up';
import { InstanceAdvancer } from './assigning/instance-advancer';
import { UpdateInstances } from './assigning/update-instances.follow-up';
import { assignmentEvents } from './assignments/assignment-event-table.rules';
import { assignmentProjection } from './assignments/assignment-table';
import { assignmentStream } from './assignments/assignment.rules';
import { lastSentProjection } from './assignments/last-sent-projection';
import { fileEvents, removalEvents } from './files/file-event-tables.rules';
import { fileProjection } from './files/file-table';
import { Quotas } from './files/quotas';
import { storageStream } from './files/removal.rules';
import { storageMigrations } from './files/storage-tables';
import { fileStream } from './files/upload.rules';
import { attemptProjection } from './hand-ins/attempt-table';
import { Drafts } from './hand-ins/drafts';
import { submissionProjection } from './hand-ins/submission-table';
import { HoldMail } from './holds/hold-mail.job';
import { instanceEvents } from './instances/instance-event-table.rules';
import { instanceProjection } from './instances/instance-tables';
import { instanceStream } from './instances/instance.rules';
import { StudentLinks } from './links/student-links';
import { Attachments } from './mail/attachments';
import { Composer } from './mail/composer';
import { MailChoice } from './mail/mail-choice';
import { MailMetrics } from './mail/mail-metrics';
import { mailProjection } from './mail/mail-table';
import { MailboxOnly } from './mail/mailbox-only';
import { OutcomeRecorder } from './mail/outcome-recorder';
import { RetryMail } from './mail/retry-mail.follow-up';
import { StudentMail } from './mail/student-mail.job';
import { StudentMailPlanner } from './mail/student-mail.planner';
import { markProjection } from './marking/mark-tables';
import { Remark } from './marking/remark.follow-up';
import { Bundler } from './notifications/bundler';
import { HandInMail } from './notifications/hand-in-mail.job';
import { HandInPush } from './notifications/hand-in-push.job';
import { HandInNotificationPlanner, WeeklyReportPlanner } from './notifications/notification.planners';
import { unseenHandInProjection } from './notifications/unseen-hand-in-table';
import { WeeklyReport } from './notifications/weekly-report.job';
import { recipientProjection } from './recipients/recipient-table';
import { ForwardReply } from './replies/forward-reply.job';
import { inboxMigrations } from './replies/inbox/cursor';
import { InboxWatch } from './replies/inbox/inbox-watch';
import { inboxProviders } from './replies/inbox/providers';
import { replyProjection } from './replies/reply-table';

/** Assignments, their instances and mail, hand-ins, reviews, the gradebook and insights. */
export const homeworkContext = {
  streams: [
    withTable(assignmentStream, assignmentEvents),
    withTable(instanceStream, instanceEvents),
    withTable(annotationStream, annotationEvents),
    withTable(fileStream, fileEvents),
    withTable(storageStream, removalEvents),
  ],
  projections: [
    assignmentProjection,
    fileProjection,
    attemptProjection,
    submissionProjection,
    instanceProjection,
    lastSentProjection,
    mailProjection,
    unseenHandInProjection,
    recipientProjection,
    markProjection,
    replyProjection,
  ],
  migrations: { storage: storageMigrations },
  providers: [
    InstanceAdvancer,
    Quotas,
    Drafts,
    {
      provide: StudentLinks,
      inject: [Secret, Settings],
      useFactory: (secret: Secret, { publicUrl }: Settings) => new StudentLinks(secret, publicUrl),
    },
  ],
  followUps: { 'update-instances': UpdateInstances, 'free-usage': FreeUsage, remark: Remark },
  notifier: {
    planners: {
      advance: Advance,
      'student-mail': StudentMailPlanner,
      'forward-reply': ForwardReply,
      'hold-mail': HoldMail,
      'hand-in-notification': HandInNotificationPlanner,
      'weekly-report': WeeklyReportPlanner,
    },
    followUps: { 'retry-mail': RetryMail },
    jobs: [Advance, StudentMail, ForwardReply, HoldMail, HandInMail, HandInPush, WeeklyReport],
    startUp: [MailboxOnly, InboxWatch, MailMetrics],
    providers: [MailChoice, Composer, Attachments, OutcomeRecorder, Bundler, ...inboxProviders],
    migrations: inboxMigrations,
  },
} satisfies Context;
