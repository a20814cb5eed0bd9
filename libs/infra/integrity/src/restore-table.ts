import { hasTable, type Migration, type Sql } from '@chalkpost/database';
import { toIso } from '@chalkpost/rules';
import { sql } from 'kysely';
import { NIL } from 'uuid';

export const restoreTable: Migration = {
  name: 'restore',
  statements: [
    `create table restore (
      backup_id uuid not null, taken_at bigint not null, finished boolean not null, held_until bigint, decision text
    )`,
  ],
};

export type Decision = 'release' | 'discard';

/** The restore that this database came from. Times are milliseconds. */
export interface Restore {
  backupId: string;
  takenAt: number;
  finished: boolean;
  /**
   * The time of the first start after the restore. The original installation may already have sent mail that
   * was due by then.
   */
  heldUntil: number | null;
  /** What the operator wants done with that mail. */
  decision: Decision | null;
}

export async function findRestore(db: Sql): Promise<Restore | undefined> {
  return (await hasTable(db, 'restore'))
    ? (await sql<Restore>`select * from restore`.execute(db)).rows[0]
    : undefined;
}

export async function beginRestore(db: Sql, backupId: string, takenAt: number): Promise<void> {
  await sql`insert into restore (backup_id, taken_at, finished) values (${backupId}, ${takenAt}, false)`.execute(
    db,
  );
}

export async function finishRestore(db: Sql): Promise<void> {
  await sql`update restore set finished = true`.execute(db);
}

/**
 * Accepting a rolled-back log that ends at `endsAt` counts as a restore without a backup. It replaces any
 * earlier hold, and covers all the mail of that one too.
 */
export async function holdMailAfterLoss(transaction: Sql, endsAt: number): Promise<void> {
  await sql`delete from restore`.execute(transaction);
  await beginRestore(transaction, NIL, endsAt);
  await finishRestore(transaction);
}

export function isFromBackup({ backupId }: Restore): boolean {
  return backupId !== NIL;
}

/** Call before any service starts. Returns what the operator must be told, if anything. */
export async function startAfterRestore(db: Sql, now: number): Promise<string | undefined> {
  // Mail that was due when the backup was taken is held, even if this machine's clock is behind.
  await sql`update restore set held_until = greatest(taken_at, ${now}) where held_until is null`.execute(db);
  const restore = await findRestore(db);
  if (!restore?.heldUntil || restore.decision) return undefined;
  const how = isFromBackup(restore)
    ? 'was restored from a backup'
    : 'goes on from an earlier state of its log';
  return `This installation ${how}, and mail that fell due before ${toIso(restore.heldUntil)} is held. Run "chalkpost held-mail" to release or discard it.`;
}

/** The first decision is final, since mail may already have been sent or discarded because of it. */
export async function decideOnHeldMail(db: Sql, decision: Decision): Promise<void> {
  await sql`update restore set decision = ${decision} where decision is null`.execute(db);
}
