import type { StudentMarks } from '@chalkpost/api-client';
import type { DeskData } from '../requests';
import { isComment, undoing } from '../marks/mark-change';
import type { Change, MarkChange } from '../saving/change';
import type { Step } from '../saving/save-queue';

/** One student's marks, and the hand-in that is on screen. */
export interface Sheet {
  personId: string;
  submittedAt: string | null;
  marks: StudentMarks;
}

/** Without a question it marks the work as a whole. `outOf` gives the homework its maximum. */
export function markStep(
  { personId, submittedAt, marks }: Sheet,
  change: MarkChange,
  { questionId, outOf }: { questionId?: string; outOf?: number } = {},
): Step {
  const given = (questionId ? marks.questions[questionId]?.given : marks.whole.given) ?? null;
  // Points are refused if there is a newer hand-in. Words are kept, since they take longer to give again.
  const seen = isComment(change) ? undefined : (submittedAt ?? undefined);
  const own = { kind: 'own-mark', personId, questionId, submittedAt: seen } as const;
  const noMaximum: Change[] = outOf ? [{ kind: 'settings', settings: { maxScore: null } }] : [];
  return {
    label: isComment(change) ? 'Commenting on a hand-in' : 'Marking a hand-in',
    changes: [{ ...own, mark: change, outOf }],
    undo: [{ ...own, mark: undoing(change, given) }, ...noMaximum],
    place: { person: personId, row: questionId },
  };
}

export function unmarkedQuestions({ marks }: Sheet, { questions }: DeskData): number {
  return questions.filter(({ id }) => (marks.questions[id]?.points ?? null) === null).length;
}

/** The sum of a worksheet's questions, once all are marked. */
export function sumOfQuestions(sheet: Sheet, desk: DeskData): number | null {
  if (desk.questions.length === 0 || !desk.marking.maxScore || unmarkedQuestions(sheet, desk) > 0)
    return null;
  const sum = desk.questions.reduce((total, { id }) => total + (sheet.marks.questions[id]?.points ?? 0), 0);
  return Math.round(sum * 100) / 100;
}
