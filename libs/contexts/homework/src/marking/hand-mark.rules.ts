import { rubricPoints } from '@chalkpost/contract';
import { Invalid, NotFound } from '@chalkpost/rules';
import type { Question } from '../worksheets/question.rules';
import { rubricFor, type MarkScheme, type RubricItem } from './mark-scheme.rules';
import type { HandMark } from './mark-sheet.rules';

/** What is left out stays, and null clears. Ticks that come without `points` give the points. */
export interface HandMarkInput {
  points?: number | null;
  rubricItemIds?: string[];
  comment?: string | null;
}

/** What is being marked: the most that it can get, and the rubric items that can be ticked on it. */
export interface Markable {
  maximum: number | null;
  rubric: RubricItem[];
}

/** A question or, without one, the work as a whole. */
export function markableOf({ rubric, maxScore }: MarkScheme, question?: Question): Markable {
  return { maximum: question ? question.points : maxScore, rubric: rubricFor(rubric, question?.id) };
}

/** Undefined if nothing is left of the mark. */
export function changedMark(
  earlier: HandMark | undefined,
  input: HandMarkInput,
  markable: Markable,
): HandMark | undefined {
  const before = givenOf(earlier);
  const { rubricItemIds = before.rubricItemIds, comment = before.comment } = input;
  const { points = input.rubricItemIds?.length ? null : (earlier?.cutFrom ?? before.points) } = input;
  if (rubricItemIds.some((id) => !markable.rubric.some((item) => item.id === id)))
    throw new NotFound('Rubric item');
  refuseAbove(markable.maximum, input.points);
  return currentMark({ points, rubricItemIds, comment }, markable);
}

export function refuseAbove(maximum: number | null, points?: number | null): void {
  if (maximum !== null && (points ?? 0) > maximum)
    throw new Invalid(`${points} is more than the maximum of ${maximum}`);
}

/** A mark as the teacher gave it, which is also the input that restores it. */
export function givenOf(mark?: HandMark): Required<HandMarkInput> {
  const { points = null, byRubric, rubricItemIds = [], comment = null } = mark ?? {};
  return { points: byRubric ? null : points, rubricItemIds, comment };
}

/** Follows the rubric as it is now. Typed points stay, and count as the maximum while that is below them. */
export function currentMark(mark: HandMark | undefined, { maximum, rubric }: Markable): HandMark | undefined {
  const { points, rubricItemIds: ids, comment } = givenOf(mark);
  const typed = mark?.cutFrom ?? points;
  const ticked = rubric.filter(({ id }) => ids.includes(id));
  const rest = { rubricItemIds: ticked.map(({ id }) => id), comment };
  if (typed !== null && maximum !== null && typed > maximum)
    return { points: maximum, cutFrom: typed, ...rest };
  if (typed !== null) return { points: Math.max(0, typed), ...rest };
  if (ticked.length === 0) return comment === null ? undefined : { points: null, ...rest };
  return { points: rubricPoints(rubric, ids, maximum), byRubric: true, ...rest };
}
