import type { RecipientStatus } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { toIso, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { recipientStatus, type StatusFacts } from '../recipients/status.rules';

export interface OpenWork {
  instanceId: string;
  title: string;
  timeZone: string;
  status: RecipientStatus;
  dueAt: number;
  expectsWork: boolean;
  redo: boolean;
}

type Row = Omit<OpenWork, 'status' | 'dueAt'> & Pick<StatusFacts, 'delivery'> & { dueDate: Date };

/** All that one person has still to do, however late, since late work is still taken. */
export async function findOpenWork(
  db: Sql,
  access: Access,
  personId: string,
  now: number,
): Promise<OpenWork[]> {
  const { rows } = await sql<Row>`
    select r.instance_id, i.title, i.time_zone, r.delivery, r.due_date, r.expects_work, r.redo
    from reads.recipients r join reads.instances i on i.id = r.instance_id
    where r.teacher = ${access.workspace} and r.person_id = ${personId} and r.progress = 'open'
      and (r.expects_work or r.due_date >= ${toIso(now)})`.execute(db);
  return rows.map(({ dueDate, delivery, ...rest }) => {
    const work = { ...rest, dueAt: dueDate.getTime() };
    return { ...work, status: recipientStatus({ ...work, progress: 'open', delivery }, now) };
  });
}
