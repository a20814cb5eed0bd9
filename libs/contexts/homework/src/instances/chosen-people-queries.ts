import type { Sql } from '@chalkpost/database';
import {
  allOf,
  compare,
  earliest,
  inScope,
  not,
  notNull,
  page,
  refs,
  when,
  type Page,
  type Paging,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { homeworkReads } from '../read-schema';
import { isStillChosen } from './instance-people';
import { requireOwnHomework, type HomeworkSubjects } from './ownership';

export interface ChosenPerson {
  id: string;
  fullName: string;
  email: string;
  /** When they were first chosen. */
  assignedAt: Date;
}

export type ChosenFilter = Paging & Pick<HomeworkSubjects, 'instanceId' | 'assignmentId'>;

/** The people of an instance for several chosen people, or of all such instances of an assignment that are not canceled. */
export async function listChosenPeople(
  db: Sql,
  access: Access,
  { instanceId, assignmentId, ...paging }: ChosenFilter,
): Promise<Page<ChosenPerson>> {
  await requireOwnHomework(db, access, { instanceId, assignmentId });
  const query = homeworkReads
    .selectFrom('reads.instances as i')
    .innerJoin('reads.instancePeople as chosen', 'chosen.instanceId', 'i.id')
    .innerJoin('reads.people as p', 'p.id', 'chosen.personId')
    .select((eb) => [
      'p.id',
      'p.fullName',
      'p.email',
      notNull(earliest(eb.ref('i.createdAt'))).as('assignedAt'),
    ])
    .where((eb) => {
      const { i, p } = refs(eb);
      return allOf(
        inScope(access, i),
        isStillChosen(i, p),
        when(instanceId, (id) => compare(i.id, '=', id)),
        when(assignmentId, (id) => allOf(compare(i.assignmentId, '=', id), not(i.canceled))),
      );
    })
    .groupBy('p.id');
  return page(db, query, ['p.sortKey', 'asc'], paging);
}
