import type { Assignment } from '@chalkpost/api-client';
import { Picker } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { homeworkListing } from './homework-listing';
import { SendForm, type SendStepProps } from './send-form';
import { useChoice } from './use-choice';

export function ExistingHomeworkForm(step: SendStepProps): ReactNode {
  const [assignment, setAssignment] = useChoice<Assignment>('homework');
  return (
    <SendForm {...step} type={assignment?.type} homework={assignment && { assignmentId: assignment.id }}>
      <Picker {...homeworkListing} value={assignment} onChange={setAssignment} />
    </SendForm>
  );
}
