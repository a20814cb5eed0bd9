import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import fastify, { type FastifyRequest } from 'fastify';
import pg from 'pg';

export interface Statement {
  text: string;
  values: unknown[];
}

export interface PlainSettings {
  /** One of the product's databases, in which this server looks up sessions. */
  databaseUrl: string;
  /** What to run for each path that can be read. */
  reads: Record<string, Statement[]>;
}

const [{ databaseUrl, reads }] = (await once(process, 'message')) as [PlainSettings];
const pool = new pg.Pool({ connectionString: databaseUrl, max: 10 });
await pool.query(`
  create table plain_rows (id uuid primary key, teacher uuid, fields json);
  create table plain_activity (position bigint generated always as identity primary key, teacher uuid, subject uuid, type text)`);

async function teacherOf({ headers }: FastifyRequest): Promise<string> {
  const token = /session_token=([^.]+)/.exec(headers.cookie ?? '')?.[1];
  const { rows } = await pool.query<{ id: string }>(
    'select user_id as id from auth_sessions where token = $1 and expires_at > now()',
    [token],
  );
  if (!rows[0]) throw new Error('Not signed in');
  return rows[0].id;
}

const app = fastify();
app.get('/api/v1/*', async (request) => {
  await teacherOf(request);
  const results: unknown[] = [];
  for (const statement of reads[request.url.slice('/api/v1'.length)] ?? [])
    results.push((await pool.query(statement)).rows);
  return results;
});
app.post('/api/v1/*', async (request, reply) => {
  const [teacher, id] = [await teacherOf(request), randomUUID()];
  const client = await pool.connect();
  try {
    await client.query('begin');
    await client.query('insert into plain_rows values ($1, $2, $3)', [id, teacher, request.body]);
    await client.query('insert into plain_activity (teacher, subject, type) values ($1, $2, $3)', [
      teacher,
      id,
      'added',
    ]);
    await client.query('commit');
  } finally {
    client.release();
  }
  return reply.status(201).send({ id });
});

await app.listen({ host: '127.0.0.1', port: 0 });
process.on('disconnect', () => process.exit());
process.send?.((app.server.address() as AddressInfo).port);
