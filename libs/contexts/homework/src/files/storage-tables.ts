import type { Migration, Sql } from '@chalkpost/database';
import type { FileOwner } from '@chalkpost/files';
import { sql } from 'kysely';

export const storageMigrations: Migration[] = [
  {
    name: 'drafts',
    statements: [
      // A row without ciphertext says that there is no draft, whatever the log holds.
      `create table drafts (
        person_id uuid, instance_id uuid, teacher uuid not null, version integer not null, ciphertext text,
        primary key (person_id, instance_id)
      )`,
      `create index on drafts (teacher)`,
    ],
  },
  {
    name: 'storage use',
    statements: [
      // The owner is a person, or the teacher for attachments and logos.
      `create table storage_use (teacher uuid, owner uuid, bytes bigint not null, primary key (teacher, owner))`,
      `create table storage_counts (teacher uuid primary key, counted_at bigint not null)`,
      `create table storage_claims (
        teacher uuid, id uuid, owner uuid not null, bytes bigint not null, claimed_at bigint not null,
        primary key (teacher, id)
      )`,
    ],
  },
];

/** For an erasure: a person's rows, or those of a whole account. */
export async function forgetStored(db: Sql, { teacher, personId }: FileOwner): Promise<void> {
  const owners = { drafts: 'person_id', storage_use: 'owner', storage_claims: 'owner' };
  for (const [table, column] of Object.entries(owners)) {
    const ofPerson = personId ? sql`and ${sql.id(column)} = ${personId}` : sql``;
    await sql`delete from ${sql.id(table)} where teacher = ${teacher} ${ofPerson}`.execute(db);
  }
  if (!personId) await sql`delete from storage_counts where teacher = ${teacher}`.execute(db);
}
