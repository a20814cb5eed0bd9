import { randomUUID } from 'node:crypto';
import pg from 'pg';
import type { Rig } from '../rig/rig';
import type { Job } from '../rig/timing';

/** One row and one commit at a time, into a table with no index but its key. Each writer has a connection. */
export async function singleInserts(rig: Rig, writers: number, body: string): Promise<Job> {
  const pool = new pg.Pool({ connectionString: await rig.database(), max: writers, idleTimeoutMillis: 0 });
  // Its connections may still be closing when their database is dropped. Queries report their own errors.
  pool.on('error', () => undefined);
  rig.atEnd(() => pool.end());
  await pool.query(
    'create table rows (position bigint generated always as identity primary key, id uuid, body text)',
  );
  return () => pool.query('insert into rows (id, body) values ($1, $2)', [randomUUID(), body]);
}
