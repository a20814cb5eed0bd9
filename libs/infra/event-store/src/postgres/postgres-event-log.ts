import { isOutage, type Database, type Sql } from '@chalkpost/database';
import { Batcher } from '@chalkpost/runtime';
import { sql, type RawBuilder } from 'kysely';
import {
  EventLog,
  RevisionConflict,
  START,
  type Position,
  type SealedEvent,
  type StoredEvent,
} from '../event-log';

type Append = [SealedEvent, ...SealedEvent[]];
type Row = SealedEvent & { position: number };
type Stretch = { stream: string; first: number; most: number; bytes: number };

const columns = sql`position, id, stream, revision, type, body, hash`;
const UNBOUNDED = Number.MAX_SAFE_INTEGER;
/** Postgres knows the length of a long body without fetching it. */
const bytesBefore = (order: string): RawBuilder<number> =>
  sql`sum(octet_length(body)) over (order by ${sql.id(order)} rows unbounded preceding) - octet_length(body)`;

/** The log as one insert-only table. `event-table.ts` argues why readers never skip an event. */
export class PostgresEventLog extends EventLog {
  private readonly db: Sql;
  private readonly appends = new Batcher((appends: Append[]) => this.commit(appends), isOutage);
  private readonly reads = new Batcher((stretches: Stretch[]) => this.readTogether(stretches), isOutage);

  constructor(private readonly database: Pick<Database, 'sql' | 'listen'>) {
    super();
    this.db = database.sql;
  }

  async append(events: Append): Promise<Position> {
    const position = await this.appends.add(events);
    if (position === undefined) throw new RevisionConflict(events[0].stream);
    return position;
  }

  /** One statement, where appends would take a commit for each change of stream. */
  override async load(events: SealedEvent[]): Promise<void> {
    if (events.length === 0) return;
    await sql`
      insert into events (id, stream, revision, type, body, hash)
      select id, stream, revision, type, body, hash from rows from (
        json_to_recordset(${JSON.stringify(events)}::text::json)
          as (id uuid, stream text, revision integer, type text, body text, hash text)
      ) with ordinality order by ordinality`.execute(this.db);
  }

  readStream(stream: string, fromRevision: number, limit: number, bytes = UNBOUNDED): Promise<StoredEvent[]> {
    return this.reads.add({ stream, first: fromRevision, most: limit, bytes });
  }

  async readAll(after: Position, limit: number, bytes = UNBOUNDED): Promise<StoredEvent[]> {
    const { rows } = await sql<Row>`
      select ${columns} from (
        select *, ${bytesBefore('position')} as before from events
        where position > ${Number(after)} order by position limit ${limit}
      ) page where before < ${bytes}::bigint order by position`.execute(this.db);
    return rows.map(toStored);
  }

  async head(): Promise<Position> {
    const { rows } = await sql<{ head: number | null }>`select max(position) as head from events`.execute(
      this.db,
    );
    return rows[0]?.head ? toPosition(rows[0].head) : START;
  }

  onAppend(listener: () => void): Promise<void> {
    return this.database.listen('events', listener);
  }

  /**
   * Batches reads, since most only find that a stream has nothing new. The statement starts after each read
   * was requested, so none is stale.
   */
  private async readTogether(stretches: Stretch[]): Promise<StoredEvent[][]> {
    const column = (name: keyof Stretch): unknown[] => stretches.map((stretch) => stretch[name]);
    const { rows } = await sql<Row & { reader: number }>`
      select reader, ${columns}
      from unnest(
          ${column('stream')}::text[], ${column('first')}::bigint[],
          ${column('most')}::bigint[], ${column('bytes')}::bigint[]
        ) with ordinality as asked (name, first, most, bytes, reader),
        lateral (
          select *, ${bytesBefore('revision')} as before from events
          where stream = name and revision >= first order by revision limit most
        ) found
      where before < bytes
      order by reader, revision`.execute(this.db);
    const found = stretches.map((): StoredEvent[] => []);
    for (const { reader, ...row } of rows) found[reader - 1]?.push(toStored(row));
    return found;
  }

  /** One statement and one commit for all waiting appends. An append that conflicts gets no position. */
  private async commit(appends: Append[]): Promise<(Position | undefined)[]> {
    const events = appends.flatMap((append, index) => append.map((event) => ({ append: index, ...event })));
    const { rows } = await sql<{ accepted: number; lastPosition: number }>`
      select * from append_events(${JSON.stringify(events)}::text::json)`.execute(this.db);
    const positions = new Map(rows.map((row) => [row.accepted, toPosition(row.lastPosition)]));
    return appends.map((_, index) => positions.get(index));
  }
}

function toStored(row: Row): StoredEvent {
  return { ...row, position: toPosition(row.position) };
}

function toPosition(position: number): Position {
  return String(position).padStart(16, '0');
}
