import { answerIn, questionsOf, type StudentHomework } from '@chalkpost/homework';
import type { ReactNode } from 'react';

/** A reply is handed in whole, so nobody can yet say which questions it answers. */
export function Unanswered({ homework: { content, recipient } }: { homework: StudentHomework }): ReactNode {
  const { work, replyId } = recipient.handIn ?? {};
  if (!work || (replyId && !work.answers)) return null;
  const questions = questionsOf(content);
  const numbers = questions.flatMap(({ id }, place) =>
    answerIn(work, id).length > 0 ? [] : String(place + 1),
  );
  if (numbers.length === 0) return null;
  const which = `${numbers.length === 1 ? 'question' : 'questions'} ${new Intl.ListFormat('en-GB').format(numbers)}`;
  return (
    <p>
      <b>
        {numbers.length === questions.length
          ? 'No question is answered on this page.'
          : `Not answered on this page: ${which}.`}
      </b>
    </p>
  );
}
