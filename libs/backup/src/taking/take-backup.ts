import { randomUUID } from 'node:crypto';
import type { Secret } from '@chalkpost/config';
import type { Database } from '@chalkpost/database';
import { toIso, type DomainEvent } from '@chalkpost/domain';
import { START, type EventLog, type Position, type StoredEvent } from '@chalkpost/event-store';
import type { FileStore } from '@chalkpost/files';
import { refuseForeignLog, findInstallation } from '@chalkpost/platform';
import type { Clock } from '@chalkpost/runtime';
import type { Report } from '../check-backup';
import { BackupWriter } from '../format/backup-writer';
import { noTotals, RECORD_BYTES, type Totals } from '../format/records';
import type { PrimaryTables } from '../primary-tables';
import { eventVersions } from '../release';
import { appliedMigrations, copyKeys, copySnapshot, type TakeRows } from './copy-tables';

export interface Source {
  database: Database;
  log: EventLog;
  files: FileStore;
  secret: Secret;
  clock: Clock;
}

const PAGE = 500;
const MOST_BEGINNINGS = 5;

/**
 * Each goes with a change to the sign-in tables or to many keys, of which a backup must hold all or nothing.
 * A person's erasure is one key, and the notifier finishes it after a restore.
 */
const changesTables: string[] = [
  'AddressChanged',
  'AccountDeletionRequested',
] satisfies DomainEvent['type'][];

/**
 * The head is fixed first. Keys and files are stored before any event names them, so whatever the log
 * needs up to that head is found afterwards. `report` may throw to give up, which leaves no file.
 */
export async function takeBackup(
  source: Source,
  primary: PrimaryTables[],
  path: string,
  report: Report,
): Promise<Totals> {
  for (let beginnings = 1; ; beginnings++) {
    const writer = await BackupWriter.begin(path, source.secret);
    try {
      const taking = new Taking(source, writer, report);
      const head = await taking.tables(primary);
      if (beginnings < MOST_BEGINNINGS && (await haveTablesMovedOn(source.log, head))) continue;
      await taking.events(head);
      await taking.files();
      await writer.write({ kind: 'end', ...taking.totals });
      await writer.finish();
      return taking.totals;
    } finally {
      await writer.abandon();
    }
  }
}

class Taking {
  readonly totals = noTotals();

  constructor(
    private readonly source: Source,
    private readonly writer: BackupWriter,
    private readonly report: Report,
  ) {}

  /** Answers with the head that it fixed before it read any. */
  async tables(primary: PrimaryTables[]): Promise<Position> {
    const { database, log, clock } = this.source;
    const db = database.sql;
    const installation = await findInstallation(db);
    if (!installation?.hasLog)
      throw new Error('There is no installation to back up. Check DATA_DIR and DATABASE_URL.');
    await refuseForeignLog(db, log, installation);

    const takenAt = toIso(clock.now());
    const head = await log.head();
    const take: TakeRows = async (table, rows) => {
      await this.writer.writeAll({ kind: 'rows', table }, rows);
      this.count('rows', rows.length);
    };
    await db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute(async (snapshot) => {
        const migrations = await appliedMigrations(snapshot, primary);
        const names = { id: randomUUID(), installationId: installation.id };
        await this.writer.write({ kind: 'manifest', ...names, takenAt, migrations, eventVersions });
        await copySnapshot(snapshot, primary, take);
      });
    await copyKeys(db, take);
    return head;
  }

  async events(head: Position): Promise<void> {
    for await (const page of pagesBetween(this.source.log, START, head)) {
      await this.writer.writeAll(
        { kind: 'events' },
        page.map(({ id, stream, revision, type, body, hash }) =>
          JSON.stringify({ id, stream, revision, type, body, hash }),
        ),
      );
      this.count('events', page.length);
    }
  }

  async files(): Promise<void> {
    const { files } = this.source;
    for await (const key of files.list()) {
      const content = await files.open(key);
      // It has been erased since it was listed.
      if (!content) continue;
      let [chunks, size] = [[] as Buffer[], 0];
      for await (const chunk of content as AsyncIterable<Buffer>) {
        chunks.push(chunk);
        if ((size += chunk.length) < RECORD_BYTES) continue;
        await this.writer.write({ kind: 'file', key, last: false }, Buffer.concat(chunks));
        [chunks, size] = [[], 0];
      }
      await this.writer.write({ kind: 'file', key, last: true }, Buffer.concat(chunks));
      this.count('files', 1);
    }
  }

  private count(what: keyof Totals, more: number): void {
    this.totals[what] += more;
    this.report(this.totals);
  }
}

async function haveTablesMovedOn(log: EventLog, head: Position): Promise<boolean> {
  for await (const page of pagesBetween(log, head, await log.head()))
    if (page.some(({ type }) => changesTables.includes(type))) return true;
  return false;
}

async function* pagesBetween(log: EventLog, after: Position, head: Position): AsyncIterable<StoredEvent[]> {
  while (after < head) {
    const page = (await log.readAll(after, PAGE)).filter(({ position }) => position <= head);
    const last = page.at(-1);
    if (!last) throw new Error('The event log ends before its own head');
    yield page;
    after = last.position;
  }
}
