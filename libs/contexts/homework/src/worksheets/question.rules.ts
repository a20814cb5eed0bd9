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
