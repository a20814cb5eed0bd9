import {
  nextReportTime,
  outcomeOf,
  recordReport,
  reportOwed,
  teacherMessage,
  NotificationStore,
} from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import {
  Outbox,
  RestoreHold,
  type JobHandler,
  type JobResult,
  type LeasedJob,
  type OutgoingMail,
} from '@chalkpost/jobs';
import { systemAccess } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { idsOf, weeklyReportJob } from './teacher-jobs';
import { getWeek, quietUntil } from './week-queries';
import { hasNews, reportLetter } from './weekly-report-letter';

/** Mails a teacher the report of the last week, if it has anything to say. */
@Injectable()
export class WeeklyReport implements JobHandler {
  static readonly type = weeklyReportJob;

  constructor(
    private readonly outbox: Outbox,
    private readonly records: NotificationStore,
    private readonly clock: Clock,
    private readonly hold: RestoreHold,
    private readonly settings: Settings,
  ) {}

  run(leased: LeasedJob): Promise<JobResult> {
    return this.outbox.send(leased, () => this.write(leased));
  }

  private async write(leased: LeasedJob): Promise<OutgoingMail | JobResult> {
    const { cause } = leased.job;
    const db = await this.records.currentTables();
    if (!db) return this.records.defer(leased);
    const account = await this.records.account(cause);
    if (account.wantedSince.report === undefined) return { leased };

    const now = this.clock.now();
    const owed = reportOwed(account, now);
    const week = owed && (await getWeek(db, systemAccess(cause.teacher), owed, now));
    if (!week || !hasNews(week)) {
      const quiet = await quietUntil(db, systemAccess(cause.teacher), now);
      return { leased, dueAt: quiet && nextReportTime(account, quiet) };
    }
    const { publicUrl } = this.settings;
    const about = idsOf(leased, [...week.overdue.rows, ...week.undelivered.rows]);
    const letter = reportLetter(week, owed, account.profile.timeZone, publicUrl);
    return {
      message: teacherMessage(
        { id: `${cause.teacher}.${owed.week}.weekly-report`, about },
        account,
        letter,
        publicUrl,
      ),
      held: this.hold.covers(owed.dueAt) ? 'teacher' : undefined,
      record: async (result) => {
        await this.records.record(cause, (latest) => recordReport(latest, owed.week, outcomeOf(result)));
        return nextReportTime(account, now);
      },
    };
  }
}
