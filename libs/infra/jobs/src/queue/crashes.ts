import { Database, type Migration } from '@chalkpost/database';
import { Clock, groupBy, log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { Job, LeasedJob } from './job';
import { LEASE } from './job-queue';
import { JobTypes } from './job-type';

export const crashMigrations: Migration[] = [
  {
    name: 'crashes',
    statements: [`create table crashes (subject text primary key, count integer not null)`],
  },
];

/** A process also dies for unrelated reasons, so this many crashes in a row cause no backoff. */
const FREE_CRASHES = 2;
const FIRST_BACKOFF = 60_000;
export const LONGEST_BACKOFF = 6 * 60 * 60_000;

export function backoffAfterCrashes(count: number): number {
  return count <= FREE_CRASHES
    ? 0
    : Math.min(FIRST_BACKOFF * 5 ** (count - FREE_CRASHES - 1), LONGEST_BACKOFF);
}

/**
 * Keeps a job that kills its process from doing so at each restart. An expired lease counts as a crash
 * against the job's subject, and any result for that subject clears the count.
 */
@Injectable()
export class Crashes {
  constructor(
    private readonly database: Database,
    private readonly types: JobTypes,
    private readonly clock: Clock,
  ) {}

  async countAbandoned(inFlight: string[]): Promise<void> {
    const now = this.clock.now();
    const { rows } = await sql<Pick<LeasedJob, 'key' | 'job'>>`
      update due_work set lease = null, unconfirmed = true where key = any(array(
        select key from due_work
        where leased_until > 0 and leased_until <= ${now} and lease is not null and key <> all(${inFlight}::text[])
        for update skip locked))
      returning key, task as job`.execute(this.database.sql);
    // The subjects' retries are staggered, so that innocent jobs do not run together with the one that
    // crashes.
    const bySubject = groupBy(rows, (row) => this.types.subjectOf(row));
    for (const [index, [subject, [{ job }]]] of [...bySubject].entries()) {
      const backoff = backoffAfterCrashes(await this.count(subject));
      if (backoff > 0) await this.defer(subject, job, now + backoff + index * LEASE);
    }
  }

  private async count(subject: string): Promise<number> {
    const { rows } = await sql<{ count: number }>`
      insert into crashes values (${subject}, 1)
      on conflict (subject) do update set count = crashes.count + 1 returning count`.execute(
      this.database.sql,
    );
    return rows[0]?.count ?? 1;
  }

  private async defer(subject: string, job: Job, until: number): Promise<void> {
    const field = this.types.optionsOf(job)?.subject ?? null;
    log.error(
      { subject, until: new Date(until) },
      'The process keeps dying during these jobs, so they are deferred',
    );
    await sql`
      update due_work set leased_until = ${until}, turn = null
      where lease is null and coalesce(task->>${field}::text, key) = ${subject}`.execute(this.database.sql);
  }
}
