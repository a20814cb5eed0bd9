import type { RunStep } from '@chalkpost/api-client';
import { FieldGroup, List, ListRow, Muted, Strong } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './plans.module.css';
import { describeDates } from './step-wording';

interface StepDatesProps {
  label: string;
  steps: Pick<RunStep, 'step' | 'title' | 'sendDate' | 'dueAfterDays'>[];
}

/** When steps would be sent and be due, for the teacher to check before confirming. */
export function StepDates({ label, steps }: StepDatesProps): ReactNode {
  return (
    <FieldGroup label={label}>
      <div className={styles.dates}>
        <List>
          {steps.map((step) => (
            <ListRow key={step.step}>
              <Strong>{`${step.step + 1}. ${step.title}`}</Strong>
              <Muted>{describeDates(step)}</Muted>
            </ListRow>
          ))}
        </List>
      </div>
    </FieldGroup>
  );
}
