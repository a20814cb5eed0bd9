import type { QuestionKind } from '@chalkpost/contract';

interface Question {
  id: string;
  kind: QuestionKind;
  prompt: string;
  points: number;
  options?: string[];
  accepted?: string[];
  tolerance?: number;
}

export interface Homework {
  title: string;
  description?: string;
  type: 'text' | 'checklist' | 'file-upload' | 'worksheet' | 'none';
  instructions: string;
  checklist?: string[];
  questions?: Question[];
  rubric?: { id: string; text: string; points: number; questionId?: string }[];
  attachment?: () => File;
  /** From best to worst. */
  answers: Answer[];
}

/** `variation`, from 0 up to 1, makes each student's file their own. */
type MakeFile = (variation: number) => File;

/** What a student hands in, with what the tutor makes of it. */
export interface Answer {
  text?: string;
  score?: number;
  feedback?: string;
  /** How many items of the checklist are ticked. */
  ticks?: number;
  file?: MakeFile;
  /** What is filled in on a worksheet, by question id. */
  fields?: Record<string, string | string[] | MakeFile>;
  /** What the tutor marks by hand on a worksheet, by question id. */
  marks?: Record<string, { points?: number; rubricItemIds?: string[]; comment?: string }>;
}

export function answer(
  text: string,
  score: number | undefined,
  feedback: string,
  more?: Partial<Answer>,
): Answer {
  return { text, score, feedback, ...more };
}

/** The tutor scores out of ten. A worksheet's maximum comes from its questions. */
export function maxScoreOf({ answers }: Homework): number | undefined {
  return answers.some(({ score }) => score !== undefined) ? 10 : undefined;
}
