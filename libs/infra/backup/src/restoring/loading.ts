import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Sql } from '@chalkpost/database';
import {
  START,
  type EventLog,
  type Position,
  type SealedEvent,
  type StoredEvent,
} from '@chalkpost/event-store';
import type { FileKey, FileStore } from '@chalkpost/files';
import { sql } from 'kysely';
import type { Report } from '../check-backup';
import { noTotals, type Backup, type BackupRecord } from '../format/records';

/** Loads a backup in one pass. Call its methods in the order of the file's records. */
export class Loading {
  private readonly totals = noTotals();
  private readonly records: AsyncIterator<BackupRecord>;
  private ahead?: BackupRecord;

  constructor(
    backup: Backup,
    private readonly report: Report,
  ) {
    this.records = backup.records()[Symbol.asyncIterator]();
  }

  /** Without a transaction, the rows are skipped. */
  async rows(transaction?: Sql): Promise<void> {
    await this.next('manifest');
    for (let record; (record = await this.next('rows'));) {
      if (!transaction) continue;
      const table = sql.id(record.label.table);
      await sql`
        insert into ${table}
        select * from json_populate_recordset(null::${table}, ${record.content.toString()}::text::json)`.execute(
        transaction,
      );
    }
  }

  /** Events that an earlier attempt has loaded are compared, and not loaded again. */
  async events(log: EventLog): Promise<void> {
    let compared: Position | undefined = START;
    for (let record; (record = await this.next('events'));) {
      const events = JSON.parse(record.content.toString()) as SealedEvent[];
      const present: StoredEvent[] = compared === undefined ? [] : await log.readAll(compared, events.length);
      if (present.some(({ hash }, index) => hash !== events[index]?.hash)) throw notThisLog();
      compared = present.length === events.length ? present.at(-1)?.position : undefined;
      await log.load(events.slice(present.length));
      this.totals.events += events.length;
      this.report(this.totals);
    }
    if (compared !== undefined && compared !== (await log.head())) throw notThisLog();
  }

  /** An id always stands for the same content, so a file that is there already is simply written again. */
  async files(store: FileStore, isErased: (key: FileKey) => boolean): Promise<void> {
    for (let record; (record = await this.next('file'));) {
      const content = Readable.from(this.partsFrom(record), { objectMode: false });
      const { key } = record.label;
      await (isErased(key) ? finished(content.resume()) : store.put(key, content));
      this.totals.files++;
      this.report(this.totals);
    }
    if (!(await this.next('end'))) throw outOfOrder();
  }

  private async *partsFrom(first: RecordOf<'file'>): AsyncIterable<Buffer> {
    for (let part: RecordOf<'file'> | undefined = first; part; part = await this.next('file')) {
      yield part.content;
      if (part.label.last) return;
    }
    throw outOfOrder();
  }

  /** Returns undefined if the next record is of another kind. */
  private async next<Kind extends BackupRecord['label']['kind']>(
    kind: Kind,
  ): Promise<RecordOf<Kind> | undefined> {
    const record = this.ahead ?? (await this.read());
    const fits = record?.label.kind === kind;
    this.ahead = fits ? undefined : record;
    return fits ? (record as RecordOf<Kind>) : undefined;
  }

  private async read(): Promise<BackupRecord | undefined> {
    const result = await this.records.next();
    return result.done ? undefined : result.value;
  }
}

type RecordOf<Kind> = BackupRecord & { label: { kind: Kind } };

function notThisLog(): Error {
  return new Error('The event log holds events that are not this backup’s. Check EVENTSTORE_URL.');
}

function outOfOrder(): Error {
  return new Error('The records of this backup are out of order.');
}
