import { Settings } from '@chalkpost/config';
import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { PreferencesModule } from './accounts/preferences/preferences.controller';
import { ProfileModule } from './accounts/profile/profile.controller';
import { SavedCommentsModule } from './accounts/saved-comments/saved-comments.controller';
import { SavedRubricsModule } from './accounts/saved-rubrics/saved-rubrics.controller';
import { ActivityModule } from './audit/activity/activity.controller';
import { AuditorsModule } from './audit/auditors/auditors.controller';
import { HistoryModule } from './audit/history/history.controller';
import { AccountDeletionModule } from './audit/privacy/account-deletion.module';
import { PrivacyModule } from './audit/privacy/privacy.controller';
import { StorageModule } from './audit/storage/storage.controller';
import { AuthModule } from './auth/auth.module';
import { BillingModule } from './billing/billing.controller';
import { DispatchModule } from './cqrs/dispatch.module';
import { FeatureAuthHooks } from './feature-auth-hooks';
import { InstanceActionsModule, RecipientActionsModule } from './homework/actions/actions.modules';
import { AnnotationsModule } from './homework/annotations/annotations.controller';
import { AssignmentsModule } from './homework/assignments/assignments.controller';
import { FilesModule } from './homework/files/files.controller';
import { GradebookModule } from './homework/gradebook/gradebook.controller';
import { InsightsModule } from './homework/insights/insights.controller';
import { AlreadyAssignedModule } from './homework/instances/already-assigned.controller';
import { AudienceModule } from './homework/instances/audience.controller';
import { BeforeSendingModule } from './homework/instances/before-sending.controller';
import { InstancesModule } from './homework/instances/instances.controller';
import { MailsModule } from './homework/mails/mails.controller';
import { MarkingModule } from './homework/marking/marking.controller';
import { RecipientsModule } from './homework/recipients/recipients.controller';
import { SearchModule } from './homework/search/search.controller';
import { StudentsModule } from './homework/students/students.controller';
import { SubmissionsModule } from './homework/submissions/submissions.controller';
import { TemplatesModule } from './homework/templates/templates.controller';
import { ArchiveModule } from './roster/archive/archive.controller';
import { DuplicatesModule } from './roster/duplicates/duplicates.controller';
import { GroupsModule } from './roster/groups/groups.controller';
import { RosterFilesModule } from './roster/import/roster-files.controller';
import { ManyPeopleModule } from './roster/people/many-people.controller';
import { PeopleModule } from './roster/people/people.controller';
import { CalendarModule } from './schedules/calendar/calendar.controller';
import { DashboardModule } from './schedules/dashboard/dashboard.controller';
import { PlansModule } from './schedules/plans/plans.controller';
import { RunsModule } from './schedules/runs/runs.controller';
import { SentModule } from './schedules/sent/sent.controller';
import { TimingModule } from './schedules/timing/timing.controller';
import { FrontEndController, WEB_ROOT } from './site/front-end/front-end.controller';
import { Remotes } from './site/front-end/remotes';
import { LiveModule } from './site/live/live.controller';
import { MailboxAccess } from './site/mailbox/mailbox-access';
import { MailboxController } from './site/mailbox/mailbox.controller';
import { StatusModule } from './site/status/status.controller';

/** The OpenAPI document lists its paths and schemas in the order of these modules. */
@Module({
  imports: [
    CqrsModule.forRoot(),
    DispatchModule,
    AuthModule.forRoot({ hooks: FeatureAuthHooks, imports: [AuditorsModule, AccountDeletionModule] }),
    ProfileModule,
    PreferencesModule,
    SavedCommentsModule,
    SavedRubricsModule,
    PeopleModule,
    ManyPeopleModule,
    DuplicatesModule,
    PrivacyModule,
    RosterFilesModule,
    GroupsModule,
    ArchiveModule,
    AssignmentsModule,
    FilesModule,
    StorageModule,
    InstancesModule,
    InstanceActionsModule,
    AlreadyAssignedModule,
    BeforeSendingModule,
    AudienceModule,
    PlansModule,
    RunsModule,
    TimingModule,
    RecipientsModule,
    RecipientActionsModule,
    SubmissionsModule,
    MarkingModule,
    AnnotationsModule,
    MailsModule,
    TemplatesModule,
    DashboardModule,
    SentModule,
    ActivityModule,
    InsightsModule,
    SearchModule,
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
