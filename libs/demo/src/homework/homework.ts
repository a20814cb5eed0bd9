export interface Homework {
  title: string;
  description?: string;
  type: 'text' | 'checklist' | 'file-upload' | 'none';
  instructions: string;
  checklist?: string[];
  attachment?: () => File;
  /** From best to worst. */
  answers: Answer[];
}

/** What a student hands in, with what the tutor makes of it. */
export interface Answer {
  text: string;
  score?: number;
  feedback: string;
  /** How many items of the checklist are ticked. */
  ticks?: number;
  /** `variation`, from 0 up to 1, makes each student's file their own. */
  file?: (variation: number) => File;
}

export function answer(
  text: string,
  score: number | undefined,
  feedback: string,
  more?: Partial<Answer>,
): Answer {
  return { text, score, feedback, ...more };
}
