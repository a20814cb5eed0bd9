import { questionsOf, type FullReview, type StudentHomework } from '@chalkpost/homework';
import type { ReactNode } from 'react';
import { AnswersShown } from './answers-shown';

/** The questions and their marks, where the page has no answers to show them with. */
export function QuestionsSection({
  homework,
  hasForm,
}: {
  homework: StudentHomework;
  hasForm: boolean;
}): ReactNode {
  const { content, recipient, keys } = homework;
  const { work, review } = recipient.attempts.at(-1) ?? {};
  if (questionsOf(content).length === 0 || work?.answers || (hasForm && !hasMarks(review))) return null;
  return (
    <section className="card" id="marks">
      <h2>{hasMarks(review) ? 'Marks by question' : 'Questions'}</h2>
      <AnswersShown homework={homework} breakdown={review?.breakdown} keys={keys} />
    </section>
  );
}

export function hasMarks(review?: FullReview): boolean {
  return Object.keys(review?.breakdown?.marks ?? {}).length > 0;
}
