// How many known files are tried, to tell whether a store without a marker is the installation's.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Settings } from '@chalkpost/config';
import { hasTable, whileStarting, type Sql } from '@chalkpost/database';
import type { FileKey, FileStore } from '@chalkpost/files';
import { CannotStart } from '@chalkpost/runtime';
import { sql } from 'kysely';

const SAMPLE = 20;

export function nameOfStore({ s3, dataDir }: Settings): string {
  return s3 ? `the bucket ${s3.bucket}` : join(dataDir, 'files');
}

/**
 * Makes this store the installation's: the database records a marker, and services whose store lacks it no
 * longer start.
 */
export async function claimStore(db: Sql, files: FileStore): Promise<void> {
  const marker = await putNewMarker(files);
  await whileStarting(db, async (transaction) => {
    await sql`delete from file_store`.execute(transaction);
    await sql`insert into file_store values (${marker})`.execute(transaction);
  });
}

/** The first service to start claims its store, unless the installation's files are plainly elsewhere. */
export async function claimOrRefuseStore(db: Sql, files: FileStore, settings: Settings): Promise<void> {
  if (!(await findMarker(db))) {
    if (await lacksKnownFiles(db, files)) throw notShared(settings);
    const marker = await putNewMarker(files);
    await whileStarting(db, (transaction) =>
      sql`insert into file_store select ${marker}::uuid where not exists (select from file_store)`.execute(
        transaction,
      ),
    );
  }
  await refuseOtherStore(db, files, settings);
}

/** Writes nothing. */
export async function refuseOtherStore(db: Sql, files: FileStore, settings: Settings): Promise<void> {
  // The embedded database has only one process, so there is no store to share.
  const name = settings.databaseUrl ? await findMarker(db) : undefined;
  if (name && (await files.readMarker({ kind: 'stores', name })) === undefined) throw notShared(settings);
}

async function putNewMarker(files: FileStore): Promise<string> {
  const name = randomUUID();
  await files.putMarker({ kind: 'stores', name }, 'Chalkpost knows its file store by this marker.\n');
  return name;
}

async function findMarker(db: Sql): Promise<string | undefined> {
  if (!(await hasTable(db, 'file_store'))) return undefined;
  return (await sql<{ marker: string }>`select marker from file_store`.execute(db)).rows[0]?.marker;
}

/** For an installation from before markers, whose read tables say which files it has. */
async function lacksKnownFiles(db: Sql, files: FileStore): Promise<boolean> {
  if (!(await hasTable(db, 'reads.files'))) return false;
  const { rows } =
    await sql<FileKey>`select teacher, person_id, id from reads.files order by id limit ${SAMPLE}`.execute(
      db,
    );
  for (const key of rows) if ((await files.open(key))?.destroy()) return false;
  return rows.length > 0;
}

function notShared(settings: Settings): CannotStart {
  return new CannotStart(
    `This installation's files are not in ${nameOfStore(settings)}. All services must share one store: give each the same S3_URL, or one DATA_DIR on a shared disk. If the files have moved, copy all of them, with "markers". If they are lost, run "chalkpost recover-files".`,
  );
}
