import type { Attempt } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Loaded, Muted, Prose } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { QuestionList } from '../results/question-list';
import { useInstance } from '../use-instance';

/** For reading only, where the desk does not lead: canceled work, and the attempts before work on paper. */
export function WorksheetAnswers({
  instanceId,
  answers,
}: {
  instanceId: string;
  answers: Attempt['answers'];
}): ReactNode {
  return (
    <Loaded query={useInstance(instanceId)} failure="Failed to fetch the questions">
      {({ questions }) => (
        <QuestionList questions={questions}>
          {({ id, kind }) => {
            const values = answers[id];
            if (!values?.length) return <Muted>No answer</Muted>;
            return <Prose>{kind === 'upload' ? counted(values.length, 'file') : values.join('\n')}</Prose>;
          }}
        </QuestionList>
      )}
    </Loaded>
  );
}
