import type { Sql } from '@chalkpost/database';
import type { StoredFile } from '@chalkpost/files';
import { allOf, inScope, notNull, one, refs, scalar, type SqlValue } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { questionsOf, type AssignmentType } from '../assignments/assignment.rules';
import { audienceNameOf } from '../instances/instance-people';
import { homeworkReads, type RecipientRef } from '../read-schema';
import type { Question } from '../worksheets/question.rules';
import { schemeOf, type MarkScheme } from './mark-scheme.rules';
import type { MarkSheet } from './mark-sheet.rules';

export interface MarkedHomework {
  assignmentId: string;
  title: string;
  type: AssignmentType;
  audience: string;
  instructions: string;
  attachments: StoredFile[];
  questions: Question[];
  scheme: MarkScheme;
}

/** An instance that has been sent, with what marking needs of it. */
export async function findMarkedHomework(
  db: Sql,
  access: Access,
  instanceId: string,
): Promise<MarkedHomework> {
  const query = homeworkReads
    .selectFrom('reads.instances as i')
    .select((eb) => {
      const { i } = refs(eb);
      return [
        'i.assignmentId',
        notNull(i.title).as('title'),
        notNull(i.type).as('type'),
        audienceNameOf(i).as('audience'),
        notNull(i.instructions).as('instructions'),
        notNull(i.attachments).as('attachments'),
        'i.questions',
        'i.scheme',
      ];
    })
    .where((eb) => allOf(inScope(access, refs(eb).i), refs(eb).i.hasLeft))
    .where('i.id', '=', instanceId);
  const found = await one(db, query, 'Homework');
  return { ...found, questions: questionsOf(found), scheme: schemeOf(found) };
}

export function sheetOf(r: RecipientRef): SqlValue<MarkSheet | null> {
  return scalar(
    homeworkReads
      .selectFrom('reads.markSheets as own')
      .select('own.sheet')
      .where('own.instanceId', '=', r.instanceId)
      .where('own.personId', '=', r.personId),
  );
}
