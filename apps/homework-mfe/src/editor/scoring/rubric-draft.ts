import type { NewRubricItem } from '@chalkpost/api-client';
import { formatCount, isLongerThan, limits } from '@chalkpost/contract';
import { describePoints, type QuestionDraft } from '../questions/question-draft';
import { newItemId, numberIn } from '../typed-values';

/** A rubric item as its form holds it. */
export interface RubricItemDraft {
  id: string;
  text: string;
  points: string;
  /** Blank if it applies to any question. */
  questionId: string;
}

export interface RubricFault {
  field: 'text' | 'points' | 'questionId';
  message: string;
}

export function rubricItemDraft({
  id = newItemId(),
  text,
  points,
  questionId,
}: NewRubricItem): RubricItemDraft {
  return { id, text, points: String(points), questionId: questionId ?? '' };
}

export function rubricItemRequest({ id, text, points, questionId }: RubricItemDraft): NewRubricItem {
  return { id, text: text.trim(), points: numberIn(points), ...(questionId && { questionId }) };
}

export function showRubricItem({ text, points }: RubricItemDraft): string {
  return `${text} (${describePoints(numberIn(points) || 0)})`;
}

/** `questions` is missing unless the homework is a worksheet. */
export function rubricItemFault(
  { text, points, questionId }: RubricItemDraft,
  place: number,
  questions?: QuestionDraft[],
): RubricFault | undefined {
  const fault = (field: RubricFault['field'], words: string) => ({
    field,
    message: `Rubric item ${place + 1} ${words}`,
  });
  const most = formatCount(limits.score);
  if (!text.trim()) return fault('text', 'needs its text');
  if (isLongerThan(text.trim(), limits.option))
    return fault('text', `cannot exceed ${limits.option} characters`);
  if (!(Math.abs(numberIn(points)) <= limits.score))
    return fault('points', `needs points from -${most} to ${most}`);
  if (questionId && questions?.every(({ id }) => id !== questionId))
    return fault('questionId', 'is for a question that has been removed');
  return undefined;
}
