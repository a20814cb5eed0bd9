import type { Assignment } from '@chalkpost/api-client';
import { Picker } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useChoiceInHistory } from '../use-choice-in-history';
import { homeworkListing } from './homework-listing';
import { SendForm, type SendStepProps } from './send-form';

export function ExistingHomeworkForm(step: SendStepProps): ReactNode {
  const [assignment, setAssignment] = useChoiceInHistory<Assignment>('homework');
  return (
    <SendForm {...step} type={assignment?.type} homework={assignment && { assignmentId: assignment.id }}>
      <Picker {...homeworkListing} value={assignment} onChange={setAssignment} />
    </SendForm>
  );
}
