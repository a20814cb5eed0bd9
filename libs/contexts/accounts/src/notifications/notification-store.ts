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

const WAIT_FOR_PROJECTOR = 1_000;

/** Reads the state that a notification to a teacher is decided on, and records its outcome. */
@Injectable()
export class NotificationStore {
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
   * Returns the read tables if they are up to date. Tables that lag or are being refilled would omit
   * hand-ins, and show students as overdue who are not. After one wait has timed out, later calls return at
   * once until the tables have caught up, so that students' mail does not queue behind an unavailable
   * projector.
   */
  async currentTables(): Promise<Sql | undefined> {
    if (!(await this.progress.reaches(this.missed, this.clock.now()))) return undefined;
    const head = await this.log.head();
    if (await this.progress.reaches(head, this.clock.now() + WAIT_FOR_PROJECTOR)) return this.database.sql;
    this.missed = head;
    return undefined;
  }

  /** Defers the job without counting a failure. */
  defer(leased: LeasedJob): JobResult {
    return { ...untried(leased), deferUntil: this.clock.now() + WAIT_FOR_PROJECTOR };
  }
}
