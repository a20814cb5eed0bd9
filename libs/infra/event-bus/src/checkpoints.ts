import { Checkpoint, type Migration, type Sql } from '@chalkpost/database';
import { START } from '@chalkpost/event-store';
import { sql } from 'kysely';

/**
 * Each bus has its own checkpoint. Consumers tolerate duplicates, so an installation can switch from one bus
 * to the other.
 */
export const handledUpTo = new Checkpoint('notifier_checkpoint');
export const relayedUpTo = new Checkpoint('relay_checkpoint');

export const busTables: Migration[] = [
  {
    name: 'checkpoints',
    statements: [
      `create table notifier_checkpoint (position text not null)`,
      `insert into notifier_checkpoint values ('')`,
      `create table relay_checkpoint (position text not null)`,
      `insert into relay_checkpoint values ('')`,
      `alter table relay_checkpoint add column target text`,
    ],
  },
  {
    name: 'checkpoint-events',
    statements: [
      `alter table notifier_checkpoint add column event json`,
      `alter table relay_checkpoint add column event json`,
    ],
  },
];

/**
 * A new or different topic lacks what was relayed before, so the relay then starts from the beginning of the
 * log.
 */
export async function aimRelay(db: Sql, target: string, { isNew }: { isNew: boolean }): Promise<void> {
  await sql`
    update relay_checkpoint set position = ${START}, target = ${target}
    where ${isNew}::boolean or target is distinct from ${target}`.execute(db);
}
