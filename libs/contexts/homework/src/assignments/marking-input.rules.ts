import { Invalid, isSame } from '@chalkpost/rules';
import {
  noScheme,
  schemeOf,
  sumOfPoints,
  type MarkScheme,
  type RubricItem,
} from '../marking/mark-scheme.rules';
import type { FormerQuestion, Question, QuestionInput } from '../worksheets/question.rules';
import { readWorksheet, takeNewId } from '../worksheets/worksheet.rules';

export type RubricItemInput = Omit<RubricItem, 'id'> & { id?: string };

/** What a teacher says about questions and marks. What is not given stays. */
export interface MarkingInput {
  questions?: QuestionInput[];
  rubric?: RubricItemInput[];
  maxScore?: number | null;
  holdMarks?: boolean;
}

interface Marked {
  type: string;
  questions?: Question[];
  scheme?: MarkScheme;
  formerQuestions?: FormerQuestion[] | null;
}

/** Homework that has no questions or no mark scheme is left without that field. */
export function withMarking<Content extends Marked>(current: Content, input: MarkingInput): Content {
  const { questions: known = [], scheme: knownScheme, ...content } = current;
  const before = schemeOf({ scheme: knownScheme });
  const earlier = { questions: known, keys: before.keys, formerQuestions: content.formerQuestions };
  const { questions, keys } = input.questions ? readWorksheet(input.questions, earlier) : earlier;
  const isWorksheet = content.type === 'worksheet';
  if (isWorksheet && questions.length === 0) throw new Invalid('A worksheet needs at least one question');
  const questionIds = questions.map(({ id }) => id);
  const { maxScore = before.maxScore, holdMarks = before.holdMarks } = input;
  const scheme: MarkScheme = {
    ...before,
    keys,
    rubric: input.rubric
      ? readRubric(input.rubric, before.rubric, questionIds)
      : before.rubric.filter(({ questionId }) => !questionId || questionIds.includes(questionId)),
    maxScore: isWorksheet ? sumOfPoints(questions.map(({ points }) => points)) || null : maxScore,
    holdMarks,
  };
  return {
    ...content,
    ...(questions.length > 0 && { questions }),
    ...(!isSame(scheme, noScheme) && { scheme }),
  } as Content;
}

/** Ticks name their item by id, so an item that comes without one keeps that of its text. */
function readRubric(given: RubricItemInput[], earlier: RubricItem[], questionIds: string[]): RubricItem[] {
  const chosen = given.flatMap(({ id }) => id ?? []);
  if (new Set(chosen).size < chosen.length) throw new Invalid('Two rubric items have the same id');
  const free = earlier.filter(({ id }) => !chosen.includes(id));
  const used = new Set([...chosen, ...earlier.map(({ id }) => id)]);
  return given.map(({ id, text, points, questionId }, place) => {
    if (questionId && !questionIds.includes(questionId))
      throw new Invalid(`Rubric item ${place + 1} names a question that this homework does not have`);
    const same = id ? -1 : free.findIndex((item) => item.text === text && item.questionId === questionId);
    const known = id ?? (same < 0 ? undefined : free.splice(same, 1)[0]?.id);
    return { id: known ?? takeNewId('r', used), text, points, ...(questionId && { questionId }) };
  });
}
