import type { HomeworkText } from '../editor/homework-text';
import { mergeById, mergeFields } from '../editor/merge-by-id';
import { mergeQuestions } from '../editor/questions/merge-questions';
import { showQuestion } from '../editor/questions/question-draft';
import { showRubricItem } from '../editor/scoring/rubric-draft';
import { partsThatDiffer, pickParts, showPart, type Part } from './instance-text';

/** What one save did to reusable homework. */
export interface SavedEdit {
  assignmentId: string;
  before: Partial<HomeworkText>;
  changes: Partial<HomeworkText>;
}

export interface Correction {
  parts: Part[];
  changes: Partial<HomeworkText>;
  /** What it replaces of the instance's own text, which the teacher was not looking at. */
  replaced: { part: Part; text: string }[];
  /** The instance stays different from the reusable homework in these parts. */
  kept: Part[];
}

/**
 * The correction that passes an edit on to an instance. Questions and rubric items are passed on one by one,
 * since the instance may have accepted answers and gained items while it was being marked.
 */
export function passedOn(own: HomeworkText, { before, changes: edited }: SavedEdit): Correction {
  const questions =
    edited.questions && own.type === 'worksheet'
      ? mergeQuestions({ base: before.questions ?? [], theirs: own.questions, mine: edited.questions })
      : { items: own.questions, overruled: [] };
  const rubric = edited.rubric
    ? mergeById({ base: before.rubric ?? [], theirs: own.rubric, mine: edited.rubric }, mergeFields)
    : { items: own.rubric, overruled: [] };
  const orphans = rubric.items.filter(
    ({ questionId }) => questionId && !questions.items.some(({ id }) => id === questionId),
  );
  const merged = {
    ...edited,
    questions: questions.items,
    rubric: rubric.items.filter((item) => !orphans.includes(item)),
  };

  const parts = partsThatDiffer(own, merged);
  const lost: Partial<Record<Part, string>> = {
    questions: questions.overruled.map(showQuestion).join('\n\n'),
    rubric: [...rubric.overruled, ...own.rubric.filter(({ id }) => orphans.some((item) => item.id === id))]
      .map(showRubricItem)
      .join('\n'),
  };
  const unseen = partsThatDiffer(own, before);
  const replaced = parts.flatMap((part) => {
    const text = lost[part] ?? (unseen.includes(part) ? showPart(own, part) || 'None' : '');
    return text ? { part, text } : [];
  });
  const kept = partsThatDiffer({ ...own, ...pickParts(merged, parts) }, edited);
  return { parts, changes: pickParts(merged, parts), replaced, kept };
}
