import type { Sql } from '@chalkpost/database';
import { sql } from 'kysely';
import { requireOwn, type Subjects } from '../querying/ownership';
import { page, when, type Page, type Paging } from '../querying/paging';

export interface SubmissionView {
  instanceId: string;
  assignmentId: string;
  personId: string;
  fullName: string;
  title: string;
  answer: string;
  submittedAt: Date;
  late: boolean;
}

export type SubmissionFilter = Paging & Pick<Subjects, 'instanceId' | 'personId'>;

export async function listSubmissions(
  db: Sql,
  teacher: string,
  filter: SubmissionFilter,
): Promise<Page<SubmissionView>> {
  await requireOwn(db, teacher, filter);
  const select = sql<SubmissionView>`
    select s.instance_id, i.assignment_id, s.person_id, p.full_name, i.title, s.answer, s.submitted_at, s.late,
      s.position as sort_key
    from reads.submissions s
    join reads.people p on p.id = s.person_id
    join reads.instances i on i.id = s.instance_id
    where s.teacher = ${teacher}
    ${when(filter.instanceId, (id) => sql`s.instance_id = ${id}`)}
    ${when(filter.personId, (id) => sql`s.person_id = ${id}`)}`;
  return page(db, select, ['s.position', 'desc'], filter);
}
