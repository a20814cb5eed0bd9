import { Database, type Sql } from '@chalkpost/database';
import { EventLog, START, Streams, systemOrigin, type Cause } from '@chalkpost/event-store';
import { recordThroughOutages, untried, type JobResult, type LeasedJob } from '@chalkpost/jobs';
import { Progress } from '@chalkpost/projections';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { AccountEvent } from '../account/account-events.rules';
import type { OpenAccount } from '../account/account-state.rules';
import { accountStream, openedAccount } from '../account/account.rules';
import { accountOf } from '../account/read-account';

const PATIENCE = 1_000;

/** What a notification to a teacher is decided from, and where its outcome goes. */
@Injectable()
export class TeacherRecords {
  /** A position that the read tables did not reach in time. */
  private missed = START;

  constructor(
    private readonly streams: Streams,
    private readonly log: EventLog,
    private readonly database: Database,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {}

  async account({ teacher }: Cause): Promise<OpenAccount> {
    return accountOf(this.streams, teacher);
  }

  async record(cause: Cause, decide: (account: OpenAccount) => AccountEvent[]): Promise<void> {
    await recordThroughOutages(this.clock, () =>
      this.streams.execute(accountStream, cause.teacher, systemOrigin(cause), (account) =>
        decide(openedAccount(account)),
      ),
    );
  }

  /**
   * The read tables, if they show all that has happened. Tables that lag or are being refilled would leave
   * hand-ins out, and call students overdue who are not. Once a wait has been in vain, nobody waits again
   * until they have come that far, so students' mail does not queue behind a projector that is away.
   */
  async currentTables(): Promise<Sql | undefined> {
    if (!(await this.progress.reaches(this.missed, this.clock.now()))) return undefined;
    const head = await this.log.head();
    if (await this.progress.reaches(head, this.clock.now() + PATIENCE)) return this.database.sql;
    this.missed = head;
    return undefined;
  }

  /** It is not the job's failure that it cannot be done yet. */
  putOff(leased: LeasedJob): JobResult {
    return { ...untried(leased), restUntil: this.clock.now() + PATIENCE };
  }
}
