import { Database } from '@chalkpost/database';
import { JobTypes, wakeMailOf, type StartUp } from '@chalkpost/jobs';
import { DAY } from '@chalkpost/rules';
import { Clock, type Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';

/** At a start, retries the mail that waits for the daily cap, since the operator may have raised or lifted that. */
@Injectable()
export class CappedMail implements StartUp {
  constructor(
    private readonly database: Database,
    private readonly jobTypes: JobTypes,
    private readonly clock: Clock,
  ) {}

  async start(): Promise<Background[]> {
    const [db, now] = [this.database.sql, this.clock.now()];
    const { rows } = await sql<{ teacher: string }>`
      select teacher from mail_counts where notified and day = ${Math.floor(now / DAY)}`.execute(db);
    for (const { teacher } of rows) await wakeMailOf(db, this.jobTypes, teacher, now);
    return [];
  }
}
