import { limits, takesKey } from '@chalkpost/contract';
import { Invalid, NotFound, Refusal } from '@chalkpost/rules';
import { questionsOf, type AuthoredContent } from '../assignments/assignment.rules';
import { withMarking, type MarkingInput } from '../assignments/marking-input.rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { sentContentOf, type Instance } from '../instances/instance.rules';
import { keyFault } from '../worksheets/check-answer.rules';
import type { Question } from '../worksheets/question.rules';
import { refuseOversized, withKeys } from '../worksheets/worksheet.rules';
import { givenOf } from './hand-mark.rules';
import { rubricFor, schemeChange, schemeOf, type RubricItem } from './mark-scheme.rules';
import type { HandMark } from './mark-sheet.rules';
import { withRemarking } from './remark.rules';

export interface KeyChange {
  questionId: string;
  accept?: string[];
  reject?: string[];
  tolerance?: number | null;
}

/** It names only what changes, so that two tabs do not undo each other. */
export function changeKey(
  instance: Instance,
  { questionId, accept = [], reject = [], tolerance }: KeyChange,
  now: number,
): InstanceEvent[] {
  const question = questionOf(instance, questionId);
  if (!takesKey(question.kind)) throw new Invalid('This kind of question has no accepted answers');
  if (tolerance && question.kind !== 'number') throw new Invalid('Only a number has a tolerance');
  const scheme = schemeOf(instance);
  const before = scheme.keys[questionId];
  const accepted = [...new Set([...(before?.accepted ?? []), ...accept])].filter(
    (text) => !reject.includes(text),
  );
  if (accepted.length > limits.options)
    throw new Invalid(`A question can accept at most ${limits.options} answers`);
  const margin = tolerance === undefined ? before?.tolerance : tolerance;
  const key = { accepted, ...(margin ? { tolerance: margin } : {}) };
  // A number may accept what is no number, such as a student's "3.5 cm".
  const fault = question.kind === 'number' ? undefined : keyFault(question, key);
  if (fault) throw new Invalid(fault);
  const keys = { ...scheme.keys, [questionId]: key };
  // Past the limit, every later correction of the questions would be refused.
  if (accept.length > 0) refuseOversized(withKeys({ questions: questionsOf(sentContentOf(instance)), keys }));
  return withRemarking(instance, schemeChange(scheme, { ...scheme, keys }), now);
}

export function saveRubricItem(instance: Instance, item: RubricItem, now: number): InstanceEvent[] {
  const { rubric } = schemeOf(instance);
  const isNew = !rubric.some(({ id }) => id === item.id);
  if (isNew && rubric.length >= limits.rubricItems)
    throw new Invalid(`A rubric can have at most ${limits.rubricItems} items`);
  const changed = isNew ? [...rubric, item] : rubric.map((known) => (known.id === item.id ? item : known));
  return withRemarking(instance, changeScheme(instance, { rubric: changed }), now);
}

export function deleteRubricItem(instance: Instance, itemId: string, now: number): InstanceEvent[] {
  const rubric = schemeOf(instance).rubric.filter(({ id }) => id !== itemId);
  return withRemarking(instance, changeScheme(instance, { rubric }), now);
}

export function setMarking(
  instance: Instance,
  input: Pick<MarkingInput, 'maxScore' | 'holdMarks'>,
  now: number,
): InstanceEvent[] {
  return withRemarking(instance, changeScheme(instance, input), now);
}

export function changeScheme(instance: Instance, input: Omit<MarkingInput, 'questions'>): InstanceEvent[] {
  const [content, scheme] = [sentContentOf(instance), schemeOf(instance)];
  if (content.type === 'worksheet' && input.maxScore !== undefined && input.maxScore !== scheme.maxScore)
    throw new Invalid('A worksheet’s maximum is the sum of its questions’ points');
  const changed = withMarking({ ...content, scheme }, input);
  refuseLosingMarks(instance, changed);
  return schemeChange(scheme, schemeOf(changed));
}

/** A change to the scheme may mark work again, but must not cut a typed score short or drop a tick unseen. */
export function refuseLosingMarks(instance: Instance, changed: AuthoredContent): void {
  const [before, after] = [schemeOf(instance), schemeOf(changed)];
  const recipients = [...instance.recipients.values()];
  if (after.maxScore !== null && after.maxScore < (before.maxScore ?? Infinity)) {
    const typed = recipients.map(
      ({ sheet, review }) => (sheet ? givenOf(sheet.whole).points : review?.score) ?? 0,
    );
    const highest = typed.reduce((one, other) => Math.max(one, other), 0);
    if (highest > after.maxScore)
      throw new Refusal(
        'score-above-maximum',
        `A student has a score of ${highest}, so the maximum cannot be ${after.maxScore}`,
      );
  }

  const asked = new Set(questionsOf(changed).map(({ id }) => id));
  const uses: [questionId: string | undefined, mark?: HandMark][] = [
    ...[...instance.groupMarks.values()].map(({ questionId, mark }): (typeof uses)[number] => [
      questionId,
      mark,
    ]),
    ...recipients.flatMap(({ sheet }): typeof uses => [
      [undefined, sheet?.whole],
      ...Object.entries(sheet?.questions ?? {}).flatMap(([id, { own }]): typeof uses =>
        own ? [[id, own]] : [],
      ),
    ]),
  ];
  for (const [questionId, mark] of uses) {
    if (!mark?.rubricItemIds.length || (questionId && !asked.has(questionId))) continue;
    const offered = rubricFor(after.rubric, questionId).map(({ id }) => id);
    const lost = before.rubric.find(({ id }) => mark.rubricItemIds.includes(id) && !offered.includes(id));
    if (lost)
      throw new Refusal(
        'rubric-item-in-use',
        `"${lost.text}" is ticked on some work. Untick it there first, or give it 0 points.`,
      );
  }
}

export function questionOf(instance: Instance, questionId: string): Question {
  const question = questionsOf(sentContentOf(instance)).find(({ id }) => id === questionId);
  if (!question) throw new NotFound('Question');
  return question;
}
