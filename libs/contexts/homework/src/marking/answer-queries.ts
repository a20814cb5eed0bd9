import type { Sql } from '@chalkpost/database';
import type { StoredFile } from '@chalkpost/files';
import {
  allOf,
  among,
  countAll,
  findRows,
  inScope,
  is,
  not,
  page,
  refs,
  type Page,
  type Paging,
  type SqlValue,
} from '@chalkpost/projections';
import { NotFound, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { markRemoved } from '../files/removed-files';
import { homeworkReads, type RecipientRef } from '../read-schema';
import { givenOf, type HandMarkInput } from './hand-mark.rules';
import { sumOfPoints } from './mark-scheme.rules';
import { groupIdOf, markOf, type EffectiveMark, type SheetEntry } from './mark-sheet.rules';
import { findGroupMarks } from './mark-tables';
import { findMarkedHomework, type MarkedHomework } from './marking-lookups';

/** How a question went. */
export interface QuestionFigures {
  /** How many students have handed in, with or without an answer to it. */
  answered: number;
  awaiting: number;
  /** Those of `awaiting` that are in no group of equal answers, such as replies. */
  awaitingUngrouped: number;
  fullMarks: number;
  averagePoints: number | null;
}

export type QuestionsView = MarkedHomework & { figures: Record<string, QuestionFigures> };

export async function listQuestions(db: Sql, access: Access, instanceId: string): Promise<QuestionsView> {
  const homework = await findMarkedHomework(db, access, instanceId);
  const sheets = await findRows(
    db,
    currentSheets(access, instanceId).select((eb) => ['s.sheet', needsMarks(refs(eb)).as('needsMarks')]),
  );
  const groupMarks = (await findGroupMarks(db, [instanceId]))(instanceId);
  const figures = homework.questions.map(({ id, points: most }) => {
    const marks = sheets.flatMap(({ sheet: { questions }, needsMarks }) => {
      const entry = questions[id];
      return entry ? { needsMarks, group: entry.group, points: markOf(id, entry, groupMarks).points } : [];
    });
    const awaiting = marks.filter(({ points, needsMarks }) => needsMarks && points === null);
    const given = marks.flatMap(({ points }) => points ?? []);
    return [
      id,
      {
        answered: marks.length,
        awaiting: awaiting.length,
        awaitingUngrouped: awaiting.filter(({ group }) => group === null).length,
        fullMarks: given.filter((points) => points === most).length,
        averagePoints: given.length > 0 ? Math.round((sumOfPoints(given) / given.length) * 100) / 100 : null,
      },
    ] as const;
  });
  return { ...homework, figures: Object.fromEntries(figures) };
}

/** Equal answers to one question, as one. */
export interface AnswerGroup extends EffectiveMark {
  key: string;
  /** As one of the students gave it. Empty for those who gave none. */
  answer: string;
  values: string[];
  files: StoredFile[];
  count: number;
  awaiting: number;
  personIds: string[];
  given: Required<HandMarkInput>;
}

/** The most common first. */
export async function listAnswers(
  db: Sql,
  access: Access,
  { instanceId, questionId, ...paging }: Paging & { instanceId: string; questionId: string },
): Promise<Page<AnswerGroup>> {
  const question = (await findMarkedHomework(db, access, instanceId)).questions.find(
    ({ id }) => id === questionId,
  );
  if (!question) throw new NotFound('Question');
  const entries = currentSheets(access, instanceId).select((eb) => {
    const { s } = refs(eb);
    return [
      's.personId',
      needsMarks(refs(eb)).as('needsMarks'),
      sql<SheetEntry>`${s.sheet} -> 'questions' -> ${questionId}::text`.as('entry'),
    ];
  });
  const groups = homeworkReads
    .selectFrom(entries.as('e'))
    .select((eb) => [
      sql<string>`${eb.ref('e.entry')} ->> 'group'`.as('key'),
      countAll.as('count'),
      sql<
        [Member, ...Member[]]
      >`json_agg(json_build_object('personId', e.person_id, 'needsMarks', e.needs_marks, 'entry', e.entry) order by e.person_id)`.as(
        'members',
      ),
    ])
    .groupBy('key');
  const query = homeworkReads.selectFrom(groups.as('g')).selectAll('g').where('g.key', 'is not', null);
  const { items, nextCursor } = await page(
    db,
    query,
    [({ g }) => sql`((999999 - ${g.count}) || ${g.key}) collate "C"`, 'asc'],
    paging,
  );

  const groupMarks = (await findGroupMarks(db, [instanceId]))(instanceId);
  const examples = await findExamples(db, {
    instanceId,
    questionId,
    personIds: items.map(({ members }) => members[0].personId),
  });
  const views = items.map(({ key, count, members }): AnswerGroup => {
    const { values, files } = examples.get(members[0].personId) ?? { values: [], files: [] };
    const marks = members.map(({ entry }) => markOf(questionId, entry, groupMarks));
    const shared = groupMarks.get(groupIdOf({ questionId, group: key }))?.mark;
    // The row shows the mark of those who have none of their own, and all of a lone student's.
    // Equal answers from before and after a correction can differ in whether the key marks them.
    const following = members.filter((member) => !member.entry.own);
    const { entry } =
      following.find((member) => member.entry.automatic === null) ?? following[0] ?? members[0];
    const own = count === 1 ? entry.own : undefined;
    const mark = markOf(questionId, { ...entry, own }, groupMarks);
    return {
      key,
      answer: (question.kind === 'upload' ? files.map(({ name }) => name) : values).join(', '),
      values,
      files,
      count,
      ...mark,
      given: { ...givenOf(own && own.points !== null ? own : shared), comment: mark.comment },
      awaiting: members.filter((member, place) => member.needsMarks && marks[place]?.points === null).length,
      personIds: members.map(({ personId }) => personId),
    };
  });
  return { items: await markRemoved(db, views, 'files'), nextCursor };
}

interface Member {
  personId: string;
  needsMarks: boolean;
  entry: SheetEntry;
}

/** Work that is being redone is left out, since its answers are about to change. */
function currentSheets(access: Access, instanceId: string) {
  return homeworkReads
    .selectFrom('reads.markSheets as s')
    .innerJoin('reads.recipients as r', (join) =>
      join.onRef('r.instanceId', '=', 's.instanceId').onRef('r.personId', '=', 's.personId'),
    )
    .where('s.instanceId', '=', instanceId)
    .where((eb) => allOf(inScope(access, refs(eb).s), is(refs(eb).r.progress, 'submitted', 'done')));
}

/** Work that is closed, or has a score as a whole, awaits no marks. */
function needsMarks({ r }: { r: RecipientRef }): SqlValue<boolean> {
  return sql`${allOf(is(r.progress, 'submitted'), not(r.marked))}`;
}

async function findExamples(
  db: Sql,
  { instanceId, questionId, personIds }: { instanceId: string; questionId: string; personIds: string[] },
): Promise<Map<string, { values: string[]; files: StoredFile[] }>> {
  const query = homeworkReads
    .selectFrom('reads.submissions as s')
    .select((eb) => [
      's.personId',
      's.files',
      sql<string[] | null>`${eb.ref('s.answers')} -> ${questionId}::text`.as('values'),
    ])
    .where('s.instanceId', '=', instanceId)
    .where((eb) => among(eb.ref('s.personId'), personIds));
  const rows = await findRows(db, query);
  return new Map(
    rows.map(({ personId, values, files }) => [
      personId,
      { values: values ?? [], files: files.filter(({ id }) => values?.includes(id)) },
    ]),
  );
}
