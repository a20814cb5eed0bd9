import { Settings } from '@chalkpost/config';
import { nextReportTime, recordReport, reportOwed } from '@chalkpost/domain';
import { getWeek, quietUntil } from '@chalkpost/read-models';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { Leased, Verdict } from '../due-work/task';
import { Post, type Draft } from '../mail/post';
import { RestoreHold } from '../mail/restore-hold';
import { Bundler } from './bundler';
import { outcomeOf, teacherMessage } from './teacher-message';
import { TeacherRecords } from './teacher-records';
import { handInLetter } from './wording/hand-ins';
import { hasNews, reportLetter } from './wording/weekly-report';

/** The mail that a teacher's preferences ask for. `Post` has it written just before it leaves. */
@Injectable()
export class TeacherMail {
  constructor(
    private readonly post: Post,
    private readonly bundler: Bundler,
    private readonly records: TeacherRecords,
    private readonly hold: RestoreHold,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  handIns(leased: Leased): Promise<Verdict> {
    return this.post.send(leased, () => this.writeHandIns(leased));
  }

  weeklyReport(leased: Leased): Promise<Verdict> {
    return this.post.send(leased, () => this.writeReport(leased));
  }

  private async writeHandIns(leased: Leased): Promise<Draft | Verdict> {
    const bundle = await this.bundler.next(leased, 'mail');
    if ('leased' in bundle) return bundle;
    const id = `${leased.task.cause.teacher}.${bundle.name.sequence}.hand-ins`;
    const { publicUrl } = this.settings;
    return {
      message: teacherMessage(
        { id, about: idsOf(leased, bundle.handIns) },
        bundle.account,
        handInLetter(bundle.handIns, publicUrl),
        publicUrl,
      ),
      held: this.hold.covers(bundle.fellDueAt) ? 'teacher' : undefined,
      record: (result) => this.bundler.close(leased, bundle, outcomeOf(result)),
    };
  }

  private async writeReport(leased: Leased): Promise<Draft | Verdict> {
    const { cause } = leased.task;
    const db = await this.records.currentTables();
    if (!db) return this.records.putOff(leased);
    const account = await this.records.account(cause);
    if (account.wantedSince.report === undefined) return { leased };

    const now = this.clock.now();
    const owed = reportOwed(account, now);
    const week = owed && (await getWeek(db, cause.teacher, owed, now));
    if (!week || !hasNews(week)) {
      const quiet = await quietUntil(db, cause.teacher, now);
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

function idsOf({ task }: Leased, named: { personId: string }[]): string[] {
  return [task.cause.teacher, ...new Set(named.map(({ personId }) => personId))];
}
