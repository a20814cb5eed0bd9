import type { MarkedQuestion } from '@chalkpost/api-client';
import type { Place } from './place';
import type { Student } from './use-students';

/** How many students' answers await a mark in the question's rows. A reply by email has no row. */
export function awaitingInRows({ awaiting, awaitingUngrouped }: MarkedQuestion): number {
  return awaiting - awaitingUngrouped;
}

export function placeByQuestion(questions: MarkedQuestion[]): Place {
  return { question: (questions.find(awaitingInRows) ?? questions[0])?.id };
}

export function placeByStudent(students: Student[]): Place {
  const first = (wanted: Student['state']) => students.find(({ state }) => state === wanted);
  return { person: (first('awaiting') ?? first('marked') ?? students[0])?.personId };
}
