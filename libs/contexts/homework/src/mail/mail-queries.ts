import type { Sql } from '@chalkpost/database';
import type { Fault } from '@chalkpost/mail';
import {
  allOf,
  among,
  arrayOf,
  compare,
  inScope,
  literal,
  page,
  refs,
  when,
  type Page,
  type Paging,
} from '@chalkpost/projections';
import { withDuplicates, type Reader } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { instancesOfAssignment } from '../instances/conditions';
import type { MailKind } from '../instances/instance-events.rules';
import { requireOwnHomework, type HomeworkSubjects } from '../instances/ownership';
import { homeworkReads } from '../read-schema';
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

export type MailFilter = Paging & Omit<HomeworkSubjects, 'groupId'>;

export async function listMails(db: Sql, access: Access, filter: MailFilter): Promise<Page<MailView>> {
  await requireOwnHomework(db, access, filter);
  const query = homeworkReads
    .selectFrom('reads.mails as m')
    .innerJoin('reads.people as p', 'p.id', 'm.personId')
    .select((eb) =>
      eb
        .fn<string>('concat_ws', [literal('.'), 'm.instanceId', 'm.personId', 'm.reader', 'm.sequence'])
        .as('id'),
    )
    .select(['m.instanceId', 'm.personId', 'p.fullName', 'm.reader', 'm.address', 'm.kind'])
    .select(['m.outcome', 'm.fault', 'm.detail', 'm.at'])
    .where((eb) => {
      const { m } = refs(eb);
      return allOf(
        inScope(access, m),
        when(filter.assignmentId, (id) => among(m.instanceId, arrayOf(instancesOfAssignment(id)))),
        when(filter.instanceId, (id) => compare(m.instanceId, '=', id)),
        when(filter.personId, (id) => among(m.personId, withDuplicates(id))),
      );
    });
  return page(db, query, ['m.position', 'desc'], filter);
}
