import {
  marksOf,
  schemeOf,
  totalOf,
  type Answers,
  type Instance,
  type QuestionMarks,
  type Recipient,
} from '@chalkpost/homework';
import { toIso } from '@chalkpost/rules';

/** A recipient's newest work and its marks, as the teacher saw them. */
export interface ReplayedMarks {
  answer: string;
  answers: Answers;
  marks: QuestionMarks;
  feedback: string | null;
  score: number | null;
  maxScore: number | null;
  reviewedAt: string | null;
  marksHeld: boolean;
}

export function viewMarks(instance: Instance, { handIn, sheet, review }: Recipient): ReplayedMarks {
  const { groupMarks } = instance;
  const { score = null } = review ?? (sheet ? totalOf(sheet, groupMarks) : {});
  return {
    answer: handIn?.work?.answer ?? '',
    answers: handIn?.work?.answers ?? {},
    marks: marksOf(sheet, groupMarks),
    feedback: review?.feedback ?? null,
    score,
    maxScore: schemeOf(instance).maxScore,
    reviewedAt: review ? toIso(review.at) : null,
    marksHeld: review?.held ?? false,
  };
}
