import { fitBreakdown } from './fit-breakdown.rules';
import { sumOfPoints, type RubricItem } from './mark-scheme.rules';

/** What the teacher gave to one answer, to a group of equal answers, or to a piece of work as a whole. */
export interface HandMark {
  /** Null if there is only a comment. */
  points: number | null;
  /** The points come from the ticked rubric items, and change with them. */
  byRubric?: true;
  /** What was typed, while the maximum is below it. */
  cutFrom?: number;
  rubricItemIds: string[];
  comment: string | null;
}

export interface SheetEntry {
  /** A digest that equal answers share. Null if the question was not answered on the page. */
  group: string | null;
  /** What the key gives. Null if only the teacher can tell. */
  automatic: number | null;
  own?: HandMark;
}

/** How one student's newest work is marked so far. It is the teacher's alone: a student is shown only a review. */
export interface MarkSheet {
  /** A digest of the work that it is about. Null for work on paper. */
  work: string | null;
  questions: Record<string, SheetEntry>;
  /** Its points replace the sum of the questions, and its comment is the feedback. */
  whole?: HandMark;
  /** No question carries points, so there is no score. */
  unscored?: true;
  /** The student's own marks for questions that a correction has taken out, in case another puts them back. */
  takenOut?: Record<string, HandMark>;
}

/** A rubric item as it was when a review applied it. */
export interface AppliedItem {
  text: string;
  points: number;
}

/** How a review's score came about. */
export interface Breakdown {
  /** By question id. A question that was not marked is left out. */
  marks: Record<string, { points: number | null; comment: string | null; rubric: AppliedItem[] }>;
  /** The items that apply to the work as a whole. */
  rubric: AppliedItem[];
}

export interface GroupMark {
  questionId: string;
  group: string;
  mark: HandMark;
}

export type GroupMarks = { get(groupId: string): GroupMark | undefined };

export function groupIdOf({ questionId, group }: Omit<GroupMark, 'mark'>): string {
  return `${questionId} ${group}`;
}

/** The mark that counts for one answer. */
export interface EffectiveMark {
  points: number | null;
  comment: string | null;
  rubricItemIds: string[];
  by: 'key' | 'hand' | null;
}

/** The student's own mark comes first, then that of their group of equal answers, and then the key's. */
export function markOf(
  questionId: string,
  { group, automatic, own }: SheetEntry,
  groups: GroupMarks,
): EffectiveMark {
  const shared = group === null ? undefined : groups.get(groupIdOf({ questionId, group }))?.mark;
  const byHand = [own, shared].find((mark) => mark && mark.points !== null);
  const points = byHand?.points ?? automatic;
  return {
    points,
    comment: own?.comment ?? shared?.comment ?? null,
    rubricItemIds: byHand?.rubricItemIds ?? [],
    by: points === null ? null : byHand ? 'hand' : 'key',
  };
}

/** By question id. Null while an answer awaits the teacher. */
export type QuestionMarks = Record<string, { points: number; comment: string | null } | null>;

export function marksOf(sheet: MarkSheet | null | undefined, groups: GroupMarks): QuestionMarks {
  const marks = Object.entries(sheet?.questions ?? {}).map(([id, entry]) => {
    const { points, comment } = markOf(id, entry, groups);
    return [id, points === null ? null : { points, comment }] as const;
  });
  return Object.fromEntries(marks);
}

export interface SheetTotal {
  score: number | null;
  /** Nothing is left to mark. */
  marked: boolean;
}

/** The rules, the projection and the queries all take a score from here. */
export function totalOf({ questions, whole, unscored }: MarkSheet, groups: GroupMarks): SheetTotal {
  if (whole && whole.points !== null) return { score: whole.points, marked: true };
  const points = Object.entries(questions).map(([id, entry]) => markOf(id, entry, groups).points);
  if (points.length === 0) return { score: null, marked: Boolean(unscored && whole?.comment) };
  const marked = points.every((each) => each !== null);
  return { score: marked && !unscored ? sumOfPoints(points) : null, marked };
}

/** What a review of this sheet tells the student. */
export function reviewOf(
  sheet: MarkSheet,
  groups: GroupMarks,
  rubric: RubricItem[],
): { feedback: string | null; score: number | null; breakdown?: Breakdown } {
  const applied = (ids: string[] = []): AppliedItem[] =>
    rubric.flatMap(({ id, text, points }) => (ids.includes(id) ? { text, points } : []));
  const marks = Object.entries(sheet.questions).flatMap(([id, entry]) => {
    const { points, comment, rubricItemIds } = markOf(id, entry, groups);
    return points === null && comment === null
      ? []
      : [[id, { points, comment, rubric: applied(rubricItemIds) }] as const];
  });
  // In a fixed order, so that moving a question is no change to the review.
  marks.sort(([one], [other]) => (one < other ? -1 : 1));
  const breakdown = { marks: Object.fromEntries(marks), rubric: applied(sheet.whole?.rubricItemIds) };
  return {
    feedback: sheet.whole?.comment ?? null,
    score: totalOf(sheet, groups).score,
    ...(marks.length + breakdown.rubric.length > 0 && { breakdown: fitBreakdown(breakdown) }),
  };
}
