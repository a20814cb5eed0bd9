import type { AssignmentDetails, NewAssignment, RenderedQuestion } from '@chalkpost/api-client';
import { escaped, paragraphs } from './views';

type Marking = Pick<AssignmentDetails, 'questions' | 'rubric' | 'maxScore'>;

export const noMarking: Marking = { questions: [], rubric: [], maxScore: null };

/** The questions, rubric and maximum after a request. What it leaves out stays. */
export function markingAfter(before: Marking, given: Partial<NewAssignment>): Marking {
  const questions = given.questions?.map((question, place) => ({
    id: `q${place + 1}`,
    points: 1,
    ...question,
    ...renderedQuestion(question),
  }));
  const { maxScore = before.maxScore } = given;
  return {
    questions: questions ?? before.questions,
    rubric: given.rubric?.map((item, place) => ({ id: `r${place + 1}`, ...item })) ?? before.rubric,
    maxScore: questions ? questions.reduce((sum, { points }) => sum + points, 0) || null : maxScore,
  };
}

export function renderedQuestion(question: { prompt?: string; options?: string[] }): RenderedQuestion {
  const { prompt = '', options = [] } = question;
  return { promptHtml: paragraphs(prompt), optionsHtml: options.map(escaped) };
}
