import { USUAL_SCALE } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { renderMarkdown } from '@chalkpost/mail';
import { findRows, inScope, notNull, refs, type Page } from '@chalkpost/projections';
import { requireOwn } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { homeworkReads } from '../read-schema';
import type { Question } from '../worksheets/question.rules';

const MOST_WORKSHEETS = 200;
const MOST_SCALES = 12;
const MOST_ANSWERS = 52;

export interface ScaleAnswerView {
  instanceId: string;
  title: string;
  submittedAt: Date;
  /** The place of the answer among the steps, from 0. */
  step: number;
}

export interface ScaleSeriesView {
  prompt: string;
  promptHtml: string;
  steps: string[];
  /** Oldest first. */
  answers: ScaleAnswerView[];
}

/** A person's answers to scales, the one last answered first. Questions with the same prompt and steps are one scale. */
export async function listScaleAnswers(
  db: Sql,
  access: Access,
  { personId }: { personId: string },
): Promise<Page<ScaleSeriesView>> {
  await requireOwn(db, access, { personId });
  const scales = new Map<string, Omit<ScaleSeriesView, 'promptHtml'>>();
  for (const { question, answer, ...handIn } of await findRows(db, newestAnswers(access, personId))) {
    const { prompt, options: steps = USUAL_SCALE } = question;
    const key = JSON.stringify([prompt, steps]);
    const step = steps.indexOf(answer);
    // A correction may have taken the chosen step away.
    if (step < 0 || (!scales.has(key) && scales.size === MOST_SCALES)) continue;
    const scale = scales.get(key) ?? { prompt, steps, answers: [] };
    if (scale.answers.length < MOST_ANSWERS) scale.answers.unshift({ ...handIn, step });
    scales.set(key, scale);
  }
  const items = [...scales.values()].map((scale) => ({ ...scale, promptHtml: renderMarkdown(scale.prompt) }));
  return { items, nextCursor: null };
}

/** The other questions and their answers, which can be long, stay in the database. */
function newestAnswers(access: Access, personId: string) {
  const handIns = homeworkReads
    .selectFrom('reads.submissions as s')
    .innerJoin('reads.instances as i', 'i.id', 's.instanceId')
    .select((eb) => ['s.instanceId', notNull(eb.ref('i.title')).as('title'), 's.submittedAt'])
    .select(['s.position', 's.answers', 'i.questions'])
    .where((eb) => inScope(access, refs(eb).s))
    .where('s.personId', '=', personId)
    .where('i.type', '=', 'worksheet')
    .orderBy('s.position', 'desc')
    .limit(MOST_WORKSHEETS);
  return sql<Omit<ScaleAnswerView, 'step'> & { question: Question; answer: string }>`
    select instance_id, title, submitted_at, question, answer
    from ${handIns} hand_ins,
      json_array_elements(questions) with ordinality asked (question, place),
      lateral (select answers -> (question ->> 'id') ->> 0 as answer) given
    where question ->> 'kind' = 'scale' and answer is not null
    order by submitted_at desc, position desc, place
    limit ${2 * MOST_SCALES * MOST_ANSWERS}`;
}
