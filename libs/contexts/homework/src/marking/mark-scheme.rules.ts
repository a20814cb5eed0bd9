import { isSame } from '@chalkpost/rules';
import type { AnswerKey } from '../worksheets/question.rules';

export interface RubricItem {
  id: string;
  text: string;
  /** Negative for a deduction. */
  points: number;
  /** Without it, the item can be ticked on any question, and on the work as a whole. */
  questionId?: string;
}

/** How homework is marked. It is kept apart from the text that students get, so that no page or mail can leak a key. */
export interface MarkScheme {
  /** By question id. */
  keys: Record<string, AnswerKey>;
  rubric: RubricItem[];
  /** For a worksheet, the sum of its points. */
  maxScore: number | null;
  holdMarks: boolean;
  /** Students whose work has been returned are shown the right answers. */
  showsKey?: true;
}

export const noScheme: MarkScheme = { keys: {}, rubric: [], maxScore: null, holdMarks: false };

export function schemeOf({ scheme }: { scheme?: MarkScheme | null }): MarkScheme {
  return scheme ?? noScheme;
}

const schemeParts = ['keys', 'rubric', 'maxScore', 'holdMarks', 'showsKey'] as const;
export type SchemePart = (typeof schemeParts)[number];

export interface MarkSchemeSet {
  type: 'MarkSchemeSet';
  /** `parts` are those that changed. */
  data: { parts: SchemePart[] };
  text: MarkScheme;
}

export function schemeChange(before: MarkScheme, after: MarkScheme): MarkSchemeSet[] {
  const parts = schemeParts.filter((part) => !isSame(before[part], after[part]));
  return parts.length > 0 ? [{ type: 'MarkSchemeSet', data: { parts }, text: after }] : [];
}

/** The items that can be ticked on a question or, without one, on the work as a whole. */
export function rubricFor(rubric: RubricItem[], questionId?: string): RubricItem[] {
  return rubric.filter((item) => item.questionId === undefined || item.questionId === questionId);
}

/** Adds points without the error of binary fractions, by which 0.1 and 0.2 make 0.30000000000000004. */
export function sumOfPoints(points: number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toFixed(6));
}
