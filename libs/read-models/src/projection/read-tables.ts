import { createHash } from 'node:crypto';
import { Checkpoint, whileStarting, type Sql } from '@chalkpost/database';
import { deletionStream, type DomainEvent } from '@chalkpost/domain';
import { parseStreamName, type EventLog, type Logged } from '@chalkpost/event-store';
import { sql, type RawBuilder } from 'kysely';
import { activityModel } from '../activity/activity-table';
import { assignmentModel } from '../assignments/assignment-table';
import { auditorLinkModel } from '../auditors/auditor-link-table';
import { dueRevisionModel } from '../calendar/due-revision-table';
import { deletionModel } from '../deletions/deletion-table';
import { fileModel } from '../files/file-table';
import { enrolmentModel } from '../groups/enrolment-table';
import { groupModel } from '../groups/group-tables';
import { historyModel } from '../history/history-tables';
import { instanceModel } from '../instances/instance-tables';
import { recipientModel } from '../instances/recipient-table';
import { mailModel } from '../mails/mail-table';
import { unseenHandInModel } from '../notifications/unseen-hand-in-table';
import { personModel } from '../people/person-table';
import { planModel } from '../plans/plan-table';
import { preferenceModel } from '../preferences/preference-tables';
import { profileModel } from '../profiles/profile-table';
import { replyModel } from '../replies/reply-table';
import { runModel } from '../runs/run-tables';
import { savedCommentModel } from '../saved-comments/saved-comment-table';
import { billingModel } from '../billing/billing-table';
import { attemptModel } from '../submissions/attempt-table';
import { submissionModel } from '../submissions/submission-table';
import { announceAll } from './announcements';
import { Changes } from './changes';
import type { Table } from './read-model';
import { planRefill, type Refill } from './refill';

/** Raise this when a projection changes and its tables do not. Either way they are then rebuilt at start. */
const PROJECTIONS_VERSION = 1;

const models = [
  profileModel,
  billingModel,
  deletionModel,
  preferenceModel,
  savedCommentModel,
  auditorLinkModel,
  personModel,
  groupModel,
  enrolmentModel,
  assignmentModel,
  planModel,
  runModel,
  instanceModel,
  recipientModel,
  dueRevisionModel,
  submissionModel,
  attemptModel,
  unseenHandInModel,
  fileModel,
  mailModel,
  replyModel,
  activityModel,
  historyModel,
];

const statements = models.flatMap((model) => model.statements);
/** Every row carries its teacher, so a new table needs nothing more to lose a deleted account's. */
const everyTable = statements
  .flatMap((statement) => /^\s*create table (\w+)/.exec(statement)?.[1] ?? [])
  .map((name): Table<{ teacher: string }> => ({ name, key: [] }));
const version = createHash('sha256')
  .update(JSON.stringify([PROJECTIONS_VERSION, statements, new Checkpoint('checkpoint').statements]))
  .digest('hex');

/** All read tables, in a schema of their own. Queries join them, so they share one checkpoint. */
export class ReadTables {
  readonly checkpoint: Checkpoint;

  constructor(readonly schema: string) {
    this.checkpoint = new Checkpoint(`${schema}.checkpoint`);
  }

  /**
   * Read tables are never migrated: those of another version are dropped, and the projector refills them. Given the
   * log, it notes with them how far that must get, so that every process knows, also after a restart.
   */
  async prepare(db: Sql, log?: EventLog): Promise<void> {
    const schema = sql.id(this.schema);
    const refill = log && (await planRefill(log));
    await whileStarting(db, async (transaction) => {
      if (await this.areCurrent(transaction)) return;
      await sql`drop schema if exists ${schema} cascade`.execute(transaction);
      await sql`create schema ${schema}`.execute(transaction);
      await sql`comment on schema ${schema} is ${sql.lit(version)}`.execute(transaction);
      await sql`set local search_path = ${schema}`.execute(transaction);
      for (const statement of [...statements, ...this.checkpoint.statements]) {
        await sql.raw(statement).execute(transaction);
      }
      if (!refill) return;
      await sql`comment on table checkpoint is ${sql.lit(JSON.stringify(refill))}`.execute(transaction);
      await announceAll(transaction);
    });
  }

  /** The refill that they began with, which may be long over. */
  async findRefill(db: Sql): Promise<Refill | undefined> {
    const { rows } = await sql<{ refill: string | null }>`
      select obj_description(to_regclass(${this.checkpoint.table}), 'pg_class') as refill`.execute(db);
    return rows[0]?.refill ? (JSON.parse(rows[0].refill) as Refill) : undefined;
  }

  /** Whether they exist, and were made by a release with these very projections. */
  async areCurrent(db: Sql): Promise<boolean> {
    const { rows } = await sql<{ version: string | null }>`
      select obj_description(to_regnamespace(${this.schema}), 'pg_namespace') as version`.execute(db);
    return rows[0]?.version === version;
  }

  /** Table by table, so that it cannot deadlock with a last query that still joins two of them. */
  async drop(db: Sql): Promise<void> {
    for (const table of await this.tables(db)) await sql`drop table ${table}`.execute(db);
    await sql`drop schema if exists ${sql.id(this.schema)}`.execute(db);
  }

  /** Freshly filled tables have no statistics, and the first queries on them would be planned blind. */
  async analyze(db: Sql): Promise<void> {
    for (const table of await this.tables(db)) await sql`analyze ${table}`.execute(db);
  }

  private async tables(db: Sql): Promise<RawBuilder<unknown>[]> {
    const { rows } = await sql<{
      name: string;
    }>`select tablename as name from pg_tables where schemaname = ${this.schema}`.execute(db);
    return rows.map(({ name }) => sql.id(this.schema, name));
  }

  apply(transaction: Sql, events: Logged<DomainEvent>[]): Promise<void> {
    const changes = new Changes();
    for (const event of events) {
      const { kind, id: streamId } = parseStreamName(event.stream);
      const projected = { ...event, streamId };
      if (event.type === 'AccountErased')
        for (const table of everyTable) changes.deleteWhere(table, { teacher: event.teacher });
      for (const model of kind === deletionStream.name ? [deletionModel] : models)
        model.project(projected, changes);
    }
    return changes.write(transaction, this.schema);
  }
}

/** The ones that queries read. */
export const liveTables = new ReadTables('reads');
