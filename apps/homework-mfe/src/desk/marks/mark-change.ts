import type { Given, MarkChange, RubricItem } from '../saving/change';

export const NOTHING_GIVEN: Given = { points: null, rubricItemIds: [], comment: null };

export const CLEARED: MarkChange = { points: null, rubricItemIds: [] };

export function itemsFor(rubric: RubricItem[], questionId?: string): RubricItem[] {
  return rubric.filter((item) => !item.questionId || item.questionId === questionId);
}

export function ticking(given: Given | null, itemId: string): MarkChange {
  const ticked = given?.rubricItemIds ?? [];
  const rubricItemIds = ticked.includes(itemId) ? ticked.filter((id) => id !== itemId) : [...ticked, itemId];
  return { points: null, rubricItemIds };
}

/** Puts back only the part that was changed, so that undoing points keeps a comment from another tab. */
export function undoing(change: MarkChange, given: Given | null): MarkChange {
  const { points, rubricItemIds, comment } = given ?? NOTHING_GIVEN;
  return isComment(change) ? { comment } : { points, rubricItemIds };
}

export function isComment(change: MarkChange): boolean {
  return change.comment !== undefined;
}
