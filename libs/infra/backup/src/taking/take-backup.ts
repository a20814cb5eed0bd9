import { randomUUID } from 'node:crypto';
import type { Secret } from '@chalkpost/config';
import type { Database } from '@chalkpost/database';
import {
  EventCatalog,
  installationStream,
  KeyRing,
  PAGE_BYTES,
  START,
  streamName,
  type Body,
  type EventLog,
  type Position,
} from '@chalkpost/event-store';
import type { FileStore } from '@chalkpost/files';
import { findInstallation, refuseOtherLog } from '@chalkpost/host';
import { findRestore, listFaults, LogCheck, NamedFiles } from '@chalkpost/integrity';
import { toIso } from '@chalkpost/rules';
import type { Clock } from '@chalkpost/runtime';
import { NIL } from 'uuid';
import type { Report } from '../check-backup';
import { BackupWriter } from '../format/backup-writer';
import { FORMATS } from '../format/header';
import { noTotals, type Manifest, type Totals } from '../format/records';
import type { PrimaryTables } from '../primary-tables';
import { FileCopying, type Pooling } from './copy-files';
import { appliedMigrations, copyKeys, copySnapshot, isOfOlderRelease, type TakeRows } from './copy-tables';

export interface Source {
  database: Database;
  log: EventLog;
  files: FileStore;
  secret: Secret;
  clock: Clock;
  catalog: EventCatalog;
  keys?: KeyRing;
}

export interface Taken extends Totals {
  /**
   * What is wrong with the log or the files. The backup is then marked as damaged, and only a salvage
   * restores it.
   */
  faults: string[];
}

export interface BackupOptions {
  /** Returns the path for a damaged backup, so that it replaces no intact one. If it throws, no file is left. */
  placeIfDamaged?: (faults: string[]) => string;
  daily?: Pooling & { sequence: number };
}

const PAGE = 500;
const MOST_BEGINNINGS = 5;

/**
 * Reads the log's head first. Keys and files are stored before any event refers to them, so everything that
 * the log needs up to that head is found afterwards. `report` may throw to abort, which leaves no file.
 */
export async function takeBackup(
  source: Source,
  primary: PrimaryTables[],
  path: string,
  report: Report,
  { placeIfDamaged = () => path, daily }: BackupOptions = {},
): Promise<Taken> {
  for (let beginnings = 1; ; beginnings++) {
    const writer = await BackupWriter.begin(path, source.secret, daily && FORMATS.pooled);
    try {
      const steps = new BackupSteps(source, writer, report);
      const check = await steps.tables(primary, daily?.sequence);
      if (beginnings < MOST_BEGINNINGS && (await haveTablesMovedOn(source, check.head))) continue;
      const named = await steps.events(check);
      const fileFaults = await steps.files(named, check.head, daily);
      const faults = [...listFaults(check.faults), ...listFaults(fileFaults)];
      const isSound = faults.length === 0;
      await writer.write({ kind: 'end', ...steps.totals, faults: isSound ? undefined : faults });
      await writer.finish(isSound ? path : placeIfDamaged(faults));
      return { ...steps.totals, faults };
    } finally {
      await writer.abandon();
    }
  }
}

class BackupSteps {
  readonly totals = noTotals();

  constructor(
    private readonly source: Source,
    private readonly writer: BackupWriter,
    private readonly report: Report,
  ) {}

  /** Returns the log check, which read the log's head before any table was copied. */
  async tables(primary: PrimaryTables[], sequence?: number): Promise<LogCheck> {
    const { database, log, clock } = this.source;
    const db = database.sql;
    const installationId = await this.installationId();
    const takenAt = toIso(clock.now());
    const check = await LogCheck.begin(log, db);
    // The older release must be able to restore this backup, so it must not require this release's event
    // versions.
    const versions = (await isOfOlderRelease(db, primary))
      ? await this.versionsInLog()
      : this.source.catalog.versions;
    const take: TakeRows = async (table, rows) => {
      await this.writer.writeAll({ kind: 'rows', table }, rows);
      this.count('rows', rows.length);
    };
    await db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute(async (snapshot) => {
        const migrations = await appliedMigrations(snapshot, primary);
        const names = { id: randomUUID(), installationId, takenAt, sequence };
        await this.writer.write({ kind: 'manifest', ...names, migrations, eventVersions: versions });
        await copySnapshot(snapshot, primary, take);
      });
    await copyKeys(db, take);
    return check;
  }

  async events(check: LogCheck): Promise<NamedFiles> {
    const { keys, database, secret, catalog } = this.source;
    const named = new NamedFiles(keys ?? (await KeyRing.open(database, secret)), catalog);
    for await (const page of check.pages()) {
      await this.writer.writeAll(
        { kind: 'events' },
        page.map(({ id, stream, revision, type, body, hash }) =>
          JSON.stringify({ id, stream, revision, type, body, hash }),
        ),
      );
      await named.gather(check.soundAmong(page));
      this.count('events', page.length);
    }
    return named;
  }

  async files(named: NamedFiles, head: Position, pooling?: Pooling): Promise<string[]> {
    const { files, log } = this.source;
    const faults = await new FileCopying(files, named, this.writer, pooling).run(() =>
      this.count('files', 1),
    );
    return (await named.stillOwed(faults, log, head)).map(({ fault }) => fault);
  }

  /**
   * Refuses a log that is empty or belongs to another installation. A log that has lost events is still
   * backed up.
   */
  private async installationId(): Promise<string> {
    const { database, log } = this.source;
    const db = database.sql;
    const installation = await findInstallation(db);
    if (!installation?.hasLog)
      throw new Error('There is no installation to back up. Check DATA_DIR and DATABASE_URL.');
    const [first] = await log.readStream(streamName(installationStream, NIL), 0, 1);
    const isOurs = first ? first.body.includes(installation.id) : (await log.readAll(START, 1)).length > 0;
    if (!isOurs || (await findRestore(db))?.finished === false) await refuseOtherLog(db, log, installation);
    return installation.id;
  }

  private async versionsInLog(): Promise<Manifest['eventVersions']> {
    const versions: Manifest['eventVersions'] = {};
    const check = await LogCheck.begin(this.source.log, this.source.database.sql);
    await check.run((events) => {
      for (const { type, body } of events)
        versions[type] = Math.max(versions[type] ?? 0, (JSON.parse(body) as Body).version);
      this.report(this.totals);
    });
    return versions;
  }

  private count(what: keyof Totals, more: number): void {
    this.totals[what] += more;
    this.report(this.totals);
  }
}

/** A person's erasure does not count: it is one key, and the notifier finishes it after a restore. */
async function haveTablesMovedOn({ log, catalog }: Source, after: Position): Promise<boolean> {
  for (const head = await log.head(); after < head;) {
    const page = await log.readAll(after, PAGE, PAGE_BYTES);
    if (page.some(({ type }) => catalog.find(type)?.changesPrimaryTables)) return true;
    after = page.at(-1)?.position ?? head;
  }
  return false;
}
