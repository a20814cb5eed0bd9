import { Settings } from '@chalkpost/config';
import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { ActivityModule } from './activity/activity.controller';
import { AssignmentsModule } from './assignments/assignments.controller';
import { AuditorsModule } from './auditors/auditors.controller';
import { AuthModule } from './auth/auth.module';
import { BillingModule } from './billing/billing.controller';
import { CalendarModule } from './calendar/calendar.controller';
import { DispatchModule } from './cqrs/dispatch.module';
import { DashboardModule } from './dashboard/dashboard.controller';
import { FeatureAuthHooks } from './feature-auth-hooks';
import { FilesModule } from './files/files.controller';
import { FrontEndController, WEB_ROOT } from './front-end/front-end.controller';
import { Remotes } from './front-end/remotes';
import { GradebookModule } from './gradebook/gradebook.controller';
import { GroupsModule } from './groups/groups.controller';
import { HistoryModule } from './history/history.controller';
import { InsightsModule } from './insights/insights.controller';
import { AlreadyAssignedModule } from './instances/already-assigned.controller';
import { InstancesModule } from './instances/instances.controller';
import { LiveModule } from './live/live.controller';
import { MailboxAccess } from './mailbox/mailbox-access';
import { MailboxController } from './mailbox/mailbox.controller';
import { MailsModule } from './mails/mails.controller';
import { DoublesModule } from './people/doubles.controller';
import { PeopleModule } from './people/people.controller';
import { PlansModule } from './plans/plans.controller';
import { PreferencesModule } from './preferences/preferences.controller';
import { AccountDeletionModule } from './privacy/account-deletion';
import { PrivacyModule } from './privacy/privacy.controller';
import { ProfileModule } from './profile/profile.controller';
import { RecipientsModule } from './recipients/recipients.controller';
import { RosterFilesModule } from './roster-files/roster-files.controller';
import { RunsModule } from './runs/runs.controller';
import { SavedCommentsModule } from './saved-comments/saved-comments.controller';
import { StatusModule } from './status/status.controller';
import { StorageModule } from './storage/storage.controller';
import { StudentsModule } from './students/students.controller';
import { SubmissionsModule } from './submissions/submissions.controller';
import { TemplatesModule } from './templates/templates.controller';
import { TimingModule } from './timing/timing.controller';

@Module({
  imports: [
    CqrsModule.forRoot(),
    DispatchModule,
    AuthModule.forRoot({ hooks: FeatureAuthHooks, imports: [AuditorsModule, AccountDeletionModule] }),
    ProfileModule,
    PreferencesModule,
    SavedCommentsModule,
    PeopleModule,
    DoublesModule,
    PrivacyModule,
    RosterFilesModule,
    GroupsModule,
    AssignmentsModule,
    FilesModule,
    StorageModule,
    InstancesModule,
    AlreadyAssignedModule,
    PlansModule,
    RunsModule,
    TimingModule,
    RecipientsModule,
    SubmissionsModule,
    MailsModule,
    TemplatesModule,
    DashboardModule,
    ActivityModule,
    InsightsModule,
    AuditorsModule,
    HistoryModule,
    GradebookModule,
    CalendarModule,
    LiveModule,
    StatusModule,
    BillingModule,
    StudentsModule,
  ],
  controllers: [FrontEndController, MailboxController],
  providers: [
    MailboxAccess,
    {
      provide: Remotes,
      inject: [Settings, WEB_ROOT],
      useFactory: (settings: Settings, webRoot: string) => new Remotes(settings, webRoot),
    },
  ],
})
export class CommandApiModule {
  static serving(webRoot: string): DynamicModule {
    return { module: CommandApiModule, providers: [{ provide: WEB_ROOT, useValue: webRoot }] };
  }
}
