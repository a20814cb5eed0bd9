import { Database, notify, type Migration, type Sql } from '@chalkpost/database';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { sql, type RawBuilder } from 'kysely';
import type { JobResult, LeasedJob, PlannedJob } from './job';
import { JobType, JobTypes } from './job-type';

/** Short, so that work resumes soon after a crash. A live worker keeps renewing it. */
export const LEASE = 15_000;

export const queueMigrations: Migration[] = [
  {
    name: 'due-work',
    statements: [
      // Times are milliseconds from the injected clock.
      `create table due_work (
        key text collate "C" primary key,
        teacher uuid not null,
        lane text collate "C" not null,
        task json not null,
        due_at bigint not null,
        turn bigint,
        plannings integer not null default 1,
        failures integer not null default 0,
        failing_since bigint,
        lease uuid,
        leased_until bigint not null default 0
      )`,
      `create index on due_work (due_at)`,
      `create index on due_work (due_at) where turn is null`,
      `create index on due_work (turn) where turn is not null`,
      `create index on due_work (lane, turn) where turn is not null`,
      `create index on due_work (leased_until) where leased_until > 0`,
      `create index on due_work (failing_since) where failing_since is not null`,
    ],
  },
  { name: 'held-mail', statements: [`alter table due_work add column held text`] },
  {
    name: 'unconfirmed-mail',
    statements: [`alter table due_work add column unconfirmed boolean not null default false`],
  },
];

/** The jobs that a worker must not be given. */
export interface LeftOut {
  inFlight: string[];
  /** The teachers whose mail jobs are excluded. Their other jobs still run. */
  mailOf: string[];
}

/** The jobs, and when each is due. The table holds only ids, and can be rebuilt from the log. */
@Injectable()
export class JobQueue {
  constructor(
    private readonly database: Database,
    private readonly types: JobTypes,
    private readonly clock: Clock,
  ) {}

  async plan(db: Sql, planned: PlannedJob[]): Promise<void> {
    if (planned.length === 0) return;
    const rows = planned.map(({ key, job, dueAt }) => ({
      key,
      teacher: job.cause.teacher,
      lane: `${job.cause.teacher} ${job.kind}`,
      task: job,
      at: dueAt,
    }));
    await sql`
      insert into due_work (key, teacher, lane, task, due_at)
      select distinct on (key) key, teacher, lane, task, at
      from json_to_recordset(${JSON.stringify(rows)}::text::json)
        as (key text, teacher uuid, lane text, task json, at bigint)
      order by key, at
      on conflict (key) do update set
        task = excluded.task, due_at = least(due_work.due_at, excluded.due_at), plannings = due_work.plannings + 1,
        failures = 0, failing_since = null`.execute(db);
    await notify(db, 'due_work');
  }

  /** Also resets the failure count of jobs that are already queued. */
  add(planned: PlannedJob[]): Promise<void> {
    return this.plan(this.database.sql, planned);
  }

  async dropOfPerson(teacher: string, personId: string): Promise<void> {
    await sql`delete from due_work where teacher = ${teacher} and task->>'personId' = ${personId}`.execute(
      this.database.sql,
    );
  }

  /**
   * Drops all of the account's jobs except the follow-up of this event, which is finishing the account's
   * deletion.
   */
  async dropOfAccount({ teacher, type }: { teacher: string; type: string }): Promise<void> {
    await sql`delete from due_work where teacher = ${teacher} and task->>'type' is distinct from ${type}`.execute(
      this.database.sql,
    );
  }

  async retryFailingNow(): Promise<void> {
    await sql`
      update due_work set due_at = least(due_at, ${this.clock.now()})
      where key = any(array(select key from due_work where failing_since is not null for update skip locked))`.execute(
      this.database.sql,
    );
    await notify(this.database.sql, 'due_work');
  }

  /**
   * The clock has been set back, so no time in the table can be trusted. The handlers reschedule what is not
   * yet due.
   */
  async makeAllDue(): Promise<void> {
    const now = this.clock.now();
    await sql`
      update due_work set
        due_at = least(due_at, ${now}), plannings = plannings + 1,
        failing_since = case when failing_since > ${now} then ${now} else failing_since end,
        leased_until = least(leased_until, case when lease is null then 0 else ${now + LEASE}::bigint end)`.execute(
      this.database.sql,
    );
    await notify(this.database.sql, 'due_work');
  }

  /** Adds only the jobs that are not queued, and leaves the others unchanged. */
  async addMissing(planned: PlannedJob[]): Promise<void> {
    const { rows } = await sql<{ key: string }>`
      select key from due_work where key = any(${planned.map(({ key }) => key)}::text[])`.execute(
      this.database.sql,
    );
    const present = new Set(rows.map(({ key }) => key));
    await this.add(planned.filter(({ key }) => !present.has(key)));
  }

  onPlanned(listener: () => void): Promise<void> {
    return this.database.listen('due_work', listener);
  }

  /**
   * Leases jobs that `enqueueDue` has given a turn. The lease is committed, so no lock or connection is held
   * while a mail server is slow.
   */
  async take(lease: string, most: number, leftOut: LeftOut): Promise<LeasedJob[]> {
    const now = this.clock.now();
    const { rows } = await sql<LeasedJob>`
      update due_work set lease = ${lease}, leased_until = ${now + LEASE}, turn = null,
        unconfirmed = unconfirmed or lease is not null
      where key = any(array(
        select key from due_work
        where turn is not null and due_at <= ${now} and leased_until <= ${now} and ${this.allBut(leftOut)}
        order by turn limit ${most} for update skip locked))
      returning key, task as job, plannings, due_at, failures, failing_since, unconfirmed`.execute(
      this.database.sql,
    );
    return rows;
  }

  /**
   * Fair queuing. Each teacher has a lane for each kind of job. A job that falls due gets the next turn after
   * the end of its own lane or, if that is empty, at the front of the whole queue. So lanes alternate, and a
   * class never waits for another teacher's thousands. Each job is numbered once, so `take` is as cheap in a
   * long queue as in a short one.
   */
  async enqueueDue(): Promise<void> {
    const now = this.clock.now();
    await sql`
      with due as (
        select key, lane, due_at from due_work
        where turn is null and due_at <= ${now} and leased_until <= ${now} for update skip locked
      ),
      lanes as materialized (
        select lane, coalesce(
          (select max(turn) from due_work where lane = due.lane and turn is not null),
          (select min(turn) - 1 from due_work where turn is not null), 0) as last
        from due group by lane
      ),
      numbered as (
        select key, last + row_number() over (partition by lane order by due_at) as turn from due join lanes using (lane)
      )
      update due_work w set turn = numbered.turn from numbered where w.key = numbered.key`.execute(
      this.database.sql,
    );
  }

  async renew(lease: string, keys: string[]): Promise<void> {
    await sql`update due_work set leased_until = ${this.clock.now() + LEASE}
      where lease = ${lease} and key = any(${keys}::text[])`.execute(this.database.sql);
  }

  /**
   * Stores the results. A job that was planned again while it was leased may have missed an event, so its
   * result is ignored and it is released to run once more.
   */
  async settle(lease: string, results: JobResult[]): Promise<void> {
    const rows = results.map(
      ({
        leased: { key, plannings },
        dueAt,
        failures = 0,
        failingSince,
        deferUntil = 0,
        held,
        unconfirmed = false,
      }) => ({
        held,
        unconfirmed,
        failures,
        rest: deferUntil,
        key,
        plannings,
        next: dueAt,
        since: failingSince,
      }),
    );
    // The limit tells Postgres how few the rows are, so that it uses the index for each.
    await sql`
      with results as (
        select * from json_to_recordset(${JSON.stringify(rows)}::text::json)
          as (key text collate "C", plannings integer, next bigint, failures integer, since bigint, rest bigint,
            held text, unconfirmed boolean)
        limit ${rows.length}
      ),
      finished as (
        delete from due_work w using results v
        where w.key = v.key and w.lease = ${lease} and w.plannings = v.plannings and v.next is null
        returning w.key
      ),
      survived as (delete from crashes where subject = any(${results.map(({ leased }) => this.types.subjectOf(leased))}::text[]))
      update due_work w set
        lease = null, leased_until = v.rest, turn = null, held = v.held, unconfirmed = v.unconfirmed,
        failing_since = case when w.plannings = v.plannings then v.since end,
        failures = case when w.plannings = v.plannings then v.failures else 0 end,
        due_at = case when w.plannings = v.plannings then v.next else w.due_at end
      from results v
      where w.key = v.key and w.lease = ${lease} and w.key not in (select key from finished)`.execute(
      this.database.sql,
    );
  }

  /** In seconds. A job that keeps failing counts from its first failure. */
  async longestWait({ kind }: Pick<JobType, 'kind'>): Promise<number> {
    const now = this.clock.now();
    const { rows } = await sql<{ since: number | null }>`
      select min(coalesce(failing_since, due_at)) as since from due_work
      where (due_at <= ${now} or failing_since is not null) and key like ${`${kind} %`}`.execute(
      this.database.sql,
    );
    return (now - (rows[0]?.since ?? now)) / 1000;
  }

  async nextDueAt(leftOut: LeftOut): Promise<number> {
    const others = this.allBut(leftOut);
    const { rows } = await sql<{ dueAt: number | null }>`
      select least(
        (select min(due_at) from due_work where leased_until = 0 and ${others}),
        (select min(greatest(due_at, leased_until)) from due_work where leased_until > 0 and ${others})
      ) as due_at`.execute(this.database.sql);
    return rows[0]?.dueAt ?? Infinity;
  }

  private allBut({ inFlight, mailOf }: LeftOut): RawBuilder<boolean> {
    const lanes = mailOf.flatMap((teacher) => this.types.mailKinds.map((kind) => `${teacher} ${kind}`));
    return sql`key <> all(${inFlight}::text[]) and lane <> all(${lanes}::text[])`;
  }
}
