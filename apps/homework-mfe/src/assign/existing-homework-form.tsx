import { useAssignments, type Assignment } from '@chalkpost/api-client';
import { Picker } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { excerpt } from '../editor/excerpt';
import { SendForm, type SendStepProps } from './send-form';
import { useChoice } from './use-choice';

export function ExistingHomeworkForm(step: SendStepProps): ReactNode {
  const [assignment, setAssignment] = useChoice<Assignment>('homework');
  return (
    <SendForm {...step} type={assignment?.type} homework={assignment && { assignmentId: assignment.id }}>
      <Picker
        label="Homework"
        noun="assignments"
        empty="No homework yet"
        useItems={useAssignments}
        describe={({ title, description, instructions }) => ({
          title,
          detail: (description || excerpt(instructions)).slice(0, 200),
        })}
        value={assignment}
        onChange={setAssignment}
      />
    </SendForm>
  );
}
