import type { QuestionInput } from '../worksheets/question.rules';

/** Tells the teacher of something that was taken, but not quite as it was. */
export type Note = (sentence: string) => void;

/** Entries are read one by one, so that a broken one does not lose the rest. */
export type Entry =
  | { number: number; question: (note: Note) => QuestionInput }
  /** Text that asks nothing, such as a passage to read. */
  | { passage: (note: Note) => string };

/** What a format's reader finds in a file. */
export interface FoundQuestions {
  title?: string;
  entries: Entry[];
  notes?: string[];
}

/** Its message is the reason that the teacher reads. */
export class CannotImport extends Error {}

export const PARTIAL_CREDIT =
  'Some of its answers earn part of the points. Chalkpost gives all of them or none, so the marks would differ.';
export const PICTURE = 'It has a picture, which cannot be imported.';
export const ALL_OR_NOTHING = 'The points are given only for exactly the right options, and not in part.';
export const FEEDBACK_LEFT_OUT = 'The prepared feedback is left out.';

export function trueOrFalse(isTrue: boolean): Omit<QuestionInput, 'prompt'> {
  return { kind: 'choice', options: ['True', 'False'], accepted: [isTrue ? 'True' : 'False'] };
}
