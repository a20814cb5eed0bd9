import type { Recipient } from '@chalkpost/api-client';
import { LAST_DATE, limits, scoreFault } from '@chalkpost/contract';
import { Checkbox, limitedText, Stack, TextArea, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useController, useFormState, useWatch, type UseFormReturn } from 'react-hook-form';
import { useWallClock } from '../dates/use-wall-clock';
import styles from './review.module.css';
import { SavedComments } from './saved-comments';
import type { ReviewValues } from './review-values';

interface ReviewFieldsProps {
  form: UseFormReturn<ReviewValues>;
  usualDate: string;
  work: Pick<Recipient, 'noMailReason' | 'maxScore'>;
  /** The review would wait for a release. */
  held: boolean;
  autoFocus?: boolean;
  /** What is typed now would be neither saved nor kept. */
  saving: boolean;
  onInsert: () => void;
}

const whoIsTold = {
  mailed: 'Feedback and the score are emailed to the student.',
  held: 'Marks are held, so the student sees nothing and is not emailed until you return them.',
  heldRedo: 'The request and your feedback are emailed now. The score is held until you return the marks.',
  unsubscribed: 'They have unsubscribed, so this is not emailed. They can read it on their homework page.',
  archived: 'They are archived, so this is not emailed. They can read it on their homework page.',
  deleted: 'They have been deleted, so this is not emailed.',
};

export function ReviewFields(props: ReviewFieldsProps): ReactNode {
  const { form, usualDate, work, held, autoFocus, saving, onInsert } = props;
  const { noMailReason, maxScore } = work;
  const { control, register, setFocus } = form;
  const { errors } = useFormState({ control });
  const today = useWallClock().now.date;
  const redo = useWatch({ control, name: 'redo' });
  const { field: feedback } = useController({
    control,
    name: 'feedback',
    rules: limitedText(limits.text),
  });
  const { field: dueDate } = useController({
    control,
    name: 'dueDate',
    rules: { validate: (date, all) => !all.redo || !date || date >= today || 'This day has already passed' },
  });

  function insert(comment: string) {
    feedback.onChange([feedback.value.trimEnd(), comment].filter(Boolean).join('\n'));
    setFocus('feedback');
    onInsert();
  }

  return (
    <>
      <Stack gap={2}>
        <TextArea
          label="Feedback"
          optional
          rows={4}
          autoFocus={autoFocus}
          readOnly={saving}
          hint={whoIsTold[held && !redo ? 'held' : (noMailReason ?? (held ? 'heldRedo' : 'mailed'))]}
          error={errors.feedback}
          {...feedback}
        />
        <SavedComments feedback={feedback.value} onInsert={insert} />
      </Stack>
      <div className={styles.fieldRow}>
        <TextField
          label="Score"
          optional
          inputMode="decimal"
          autoComplete="off"
          hint={maxScore ? `Out of ${maxScore}` : 'Such as 7, 7/10 or 70%'}
          error={errors.score}
          {...register('score', { validate: (typed) => scoreFault(typed, maxScore) ?? true })}
        />
      </div>
      <Checkbox label="Please redo" {...register('redo')} />
      {redo && (
        <div className={styles.fieldRow}>
          <TextField
            label="Redo By"
            type="date"
            min={today}
            max={LAST_DATE}
            hint="Due at the end of that day."
            error={errors.dueDate}
            name={dueDate.name}
            defaultValue={dueDate.value || usualDate}
            onChange={dueDate.onChange}
          />
        </div>
      )}
    </>
  );
}
