import type { Sql } from '@chalkpost/database';
import {
  allOf,
  anyOf,
  caseWhen,
  findRows,
  inScope,
  is,
  isNot,
  isNotNull,
  literal,
  one,
  refs,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { homeworkReads, type RecipientRef } from '../read-schema';
import { givenOf, type HandMarkInput } from './hand-mark.rules';
import { markOf, type EffectiveMark } from './mark-sheet.rules';
import { findGroupMarks } from './mark-tables';
import { findMarkedHomework, sheetOf, type MarkedHomework } from './marking-lookups';

export const markingStates = ['awaiting', 'marked', 'held', 'returned', 'redo'] as const;
export type MarkingState = (typeof markingStates)[number];

export interface DeskStudent {
  personId: string;
  fullName: string;
  state: MarkingState;
  submittedAt: Date | null;
  late: boolean;
  score: number | null;
}

export type DeskView = MarkedHomework & { students: DeskStudent[] };

/** An instance with all who have handed in or have marks, by name. */
export async function getDesk(db: Sql, access: Access, instanceId: string): Promise<DeskView> {
  const homework = await findMarkedHomework(db, access, instanceId);
  const query = homeworkReads
    .selectFrom('reads.recipients as r')
    .innerJoin('reads.people as p', 'p.id', 'r.personId')
    .select((eb) => [
      'r.personId',
      'p.fullName',
      stateOf(refs(eb).r).as('state'),
      'r.submittedAt',
      'r.late',
      'r.score',
    ])
    .where('r.instanceId', '=', instanceId)
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(
        inScope(access, r),
        isNot(r.progress, 'canceled'),
        anyOf(isNotNull(r.submittedAt), isNotNull(r.reviewedAt), r.marked),
      );
    })
    .orderBy('p.sortKey');
  return { ...homework, students: await findRows(db, query) };
}

type Given = Required<HandMarkInput>;

export interface MarkSheetView {
  submittedAt: Date | null;
  state: MarkingState;
  score: number | null;
  maxScore: number | null;
  holdMarks: boolean;
  whole: { points: number | null; given: Given };
  questions: Record<string, EffectiveMark & { key: string | null; given: Given }>;
}

export async function getMarkSheet(
  db: Sql,
  access: Access,
  { instanceId, personId }: { instanceId: string; personId: string },
): Promise<MarkSheetView> {
  const { questions, scheme } = await findMarkedHomework(db, access, instanceId);
  const query = homeworkReads
    .selectFrom('reads.recipients as r')
    .select((eb) => [stateOf(refs(eb).r).as('state'), sheetOf(refs(eb).r).as('sheet')])
    .select(['r.submittedAt', 'r.score', 'r.maxScore', 'r.feedback', 'r.redo'])
    .where((eb) => inScope(access, refs(eb).r))
    .where('r.instanceId', '=', instanceId)
    .where('r.personId', '=', personId);
  const { sheet, feedback, redo, ...row } = await one(db, query, 'Recipient');
  const groupMarks = (await findGroupMarks(db, sheet ? [instanceId] : []))(instanceId);
  const marks = questions.map(({ id }) => {
    const entry = sheet?.questions[id] ?? { group: null, automatic: null };
    return [id, { key: entry.group, ...markOf(id, entry, groupMarks), given: givenOf(entry.own) }] as const;
  });
  const whole = sheet || redo ? sheet?.whole : { points: row.score, rubricItemIds: [], comment: feedback };
  return {
    ...row,
    holdMarks: scheme.holdMarks,
    whole: { points: whole?.points ?? null, given: givenOf(whole) },
    questions: Object.fromEntries(marks),
  };
}

function stateOf(r: RecipientRef): SqlValue<MarkingState> {
  return caseWhen(allOf(r.redo, is(r.progress, 'open')))
    .then(literal('redo'))
    .when(r.marksHeld)
    .then(literal('held'))
    .when(r.marked)
    .then(literal('marked'))
    .when(is(r.progress, 'done'))
    .then(literal('returned'))
    .else(literal('awaiting'))
    .end();
}
