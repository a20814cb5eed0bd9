import { createHash } from 'node:crypto';
import { Checkpoint, whileStarting, type Sql } from '@chalkpost/database';
import { EventCatalog, parseStreamName, type EventLog, type Logged } from '@chalkpost/event-store';
import type { Fact } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { announceAll } from './announcements';
import { Changes } from './changes';
import type { Projection } from './projection';
import { percentDone, planRefill, type Refill } from './refill';
import type { Table } from './table';

/** Raise this when a projection changes and its tables do not. Either way they are then rebuilt at start. */
const PROJECTIONS_VERSION = 1;

/** The schema that queries read. */
const LIVE_SCHEMA = 'reads';

/** How far the tables that queries read have come. */
export const liveCheckpoint = new Checkpoint(`${LIVE_SCHEMA}.checkpoint`);

/** All read tables, in a schema of their own. Queries join them, so they share one checkpoint. */
export class ReadTables {
  readonly checkpoint: Checkpoint;
  private readonly statements: string[];
  private readonly version: string;
  /** Every row carries its teacher, so a new table needs nothing more to lose a deleted account's. */
  private readonly everyTable: Table<{ teacher: string }>[];

  constructor(
    private readonly projections: Projection[],
    private readonly catalog: EventCatalog,
    readonly schema = LIVE_SCHEMA,
  ) {
    this.checkpoint = new Checkpoint(`${schema}.checkpoint`);
    this.statements = projections.flatMap(({ statements }) => statements);
    this.everyTable = this.statements.flatMap((create) => {
      const name = /^\s*create table (\w+)/.exec(create)?.[1];
      return name ? [{ name, key: [], create }] : [];
    });
    this.version = createHash('sha256')
      .update(JSON.stringify([PROJECTIONS_VERSION, this.statements, new Checkpoint('checkpoint').statements]))
      .digest('hex');
  }

  /** The same tables under another name, for a rebuild. */
  inSchema(schema: string): ReadTables {
    return new ReadTables(this.projections, this.catalog, schema);
  }

  /**
   * Read tables are never migrated: those of another version are dropped, and the projector refills them.
   * Given the log, this stores the position that the refill must reach, so that every process knows it, even
   * after a restart.
   */
  async prepare(db: Sql, log?: EventLog): Promise<void> {
    const schema = sql.id(this.schema);
    const refill = log && (await planRefill(log));
    await whileStarting(db, async (transaction) => {
      if (await this.areCurrent(transaction)) return;
      await sql`drop schema if exists ${schema} cascade`.execute(transaction);
      await sql`create schema ${schema}`.execute(transaction);
      await sql`comment on schema ${schema} is ${sql.lit(this.version)}`.execute(transaction);
      await sql`set local search_path = ${schema}`.execute(transaction);
      for (const statement of [...this.statements, ...this.checkpoint.statements]) {
        await sql.raw(statement).execute(transaction);
      }
      if (!refill) return;
      await sql`comment on table checkpoint is ${sql.lit(JSON.stringify(refill))}`.execute(transaction);
      await announceAll(transaction);
    });
  }

  /** The refill with which these tables were created. It may have finished long ago. */
  async findRefill(db: Sql): Promise<Refill | undefined> {
    const { rows } = await sql<{ refill: string | null }>`
      select obj_description(to_regclass(${this.checkpoint.table}), 'pg_class') as refill`.execute(db);
    return rows[0]?.refill ? (JSON.parse(rows[0].refill) as Refill) : undefined;
  }

  /** Returns undefined once the tables can be read. Those of another release never can. */
  async refillPercent(db: Sql): Promise<number | undefined> {
    if (!(await this.areCurrent(db))) return 0;
    const refill = await this.findRefill(db);
    if (!refill) return undefined;
    const reached = await this.checkpoint.read(db);
    return reached < refill.until ? percentDone(refill, reached) : undefined;
  }

  /** Whether they exist, and were made by a release with these very projections. */
  async areCurrent(db: Sql): Promise<boolean> {
    const { rows } = await sql<{ version: string | null }>`
      select obj_description(to_regnamespace(${this.schema}), 'pg_namespace') as version`.execute(db);
    return rows[0]?.version === this.version;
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

  apply(transaction: Sql, events: Logged<Fact>[]): Promise<void> {
    const changes = new Changes();
    for (const event of events) {
      const { id: streamId } = parseStreamName(event.stream);
      const projected = { ...event, streamId };
      if (this.catalog.find(event.type)?.erasesAccount)
        for (const table of this.everyTable) changes.deleteWhere(table, { teacher: event.teacher });
      const outlives = this.catalog.outlivesAccount(event.stream);
      for (const projection of this.projections)
        if (!outlives || projection.outlivesAccount) projection.project(projected, changes);
    }
    return changes.write(transaction, this.schema);
  }
}
