import type { QuestionKind } from '@chalkpost/contract';

/** A question as students see it. Its key is in the mark scheme. */
export interface Question {
  id: string;
  kind: QuestionKind;
  /** Markdown. */
  prompt: string;
  points: number;
  /** The choices, or a scale's steps from lowest to highest. */
  options?: string[];
}

/** One that a correction has taken out, with the start of its prompt. */
export type FormerQuestion = Pick<Question, 'id' | 'kind' | 'prompt'>;

export interface AnswerKey {
  /** For a choice, the right options. */
  accepted: string[];
  /** How far a number may be from an accepted one. */
  tolerance?: number;
}

/** A question as a teacher writes it, with its key. */
export interface QuestionInput extends Omit<Question, 'id' | 'points'>, Partial<AnswerKey> {
  id?: string;
  points?: number;
}

/** By question id: the text typed, the options chosen, or the ids of the files sent. A blank answer is left out. */
export type Answers = Record<string, string[]>;

/** All that a student has written in one hand-in. */
export function writtenText({ answer, answers = {} }: { answer: string; answers?: Answers }): string {
  return answer + Object.values(answers).flat().join('');
}
