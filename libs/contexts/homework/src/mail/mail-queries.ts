import type { Sql } from '@chalkpost/database';
import type { Fault } from '@chalkpost/mail';
import { page, when, type Page, type Paging } from '@chalkpost/projections';
import { requireOwn, withDuplicates, type Reader, type Subjects } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import type { MailKind } from '../instances/instance-events.rules';
import type { MailOutcome } from './mail-table';

export interface MailView {
  id: string;
  instanceId: string;
  personId: string;
  fullName: string;
  reader: Reader;
  address: string | null;
  kind: MailKind;
  outcome: MailOutcome;
  fault: Fault | null;
  detail: string | null;
  at: Date;
}

export type MailFilter = Paging & Omit<Subjects, 'groupId'>;

export async function listMails(db: Sql, access: Access, filter: MailFilter): Promise<Page<MailView>> {
  await requireOwn(db, access, filter);
  const select = sql<MailView>`
    select concat_ws('.', m.instance_id, m.person_id, m.reader, m.sequence) as id, m.instance_id, m.person_id,
      p.full_name, m.reader, m.address, m.kind, m.outcome, m.fault, m.detail, m.at, m.position as sort_key
    from reads.mails m join reads.people p on p.id = m.person_id
    where m.teacher = ${access.workspace}
      ${when(filter.assignmentId, (id) => sql`m.instance_id = any(array(select id from reads.instances where assignment_id = ${id}))`)}
      ${when(filter.instanceId, (id) => sql`m.instance_id = ${id}`)}
      ${when(filter.personId, (id) => sql`m.person_id = any(${withDuplicates(id)})`)}`;
  return page(db, select, ['m.position', 'desc'], filter);
}
