import type { Sql } from '@chalkpost/database';
import { recipientStatus, type Delivery, type RecipientStatus, type Standing } from '@chalkpost/domain';
import { sql } from 'kysely';
import { requireOwn } from '../querying/ownership';
import { page, type Page, type Paging } from '../querying/paging';

export interface RecipientView {
  personId: string;
  fullName: string;
  email: string;
  status: RecipientStatus;
  dueDate: Date;
  delivery: Delivery;
  deliveryDetail: string | null;
  sentAt: Date | null;
  submittedAt: Date | null;
  late: boolean;
}

type Row = Omit<RecipientView, 'status'> & Pick<Standing, 'progress'>;

export async function listRecipients(
  db: Sql,
  teacher: string,
  { instanceId, ...paging }: Paging & { instanceId: string },
  now: number,
): Promise<Page<RecipientView>> {
  await requireOwn(db, teacher, { instanceId });
  const select = sql<Row>`
    select r.person_id, p.full_name, p.email, r.progress, r.due_date, r.delivery, r.delivery_detail,
      r.sent_at, r.submitted_at, r.late, p.sort_key
    from reads.recipients r join reads.people p on p.id = r.person_id
    where r.teacher = ${teacher} and r.instance_id = ${instanceId}`;
  const { items, nextCursor } = await page(db, select, ['p.sort_key', 'asc'], paging);
  const withStatus = ({ progress, ...row }: Row): RecipientView => ({
    ...row,
    status: recipientStatus({ progress, delivery: row.delivery, dueAt: row.dueDate.getTime() }, now),
  });
  return { items: items.map(withStatus), nextCursor };
}
