import { Alert, Button, maxLength, requiredText, TextArea, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import type { HomeworkDraft } from './use-homework-draft';

export function HomeworkFields({ draft, rows }: { draft: HomeworkDraft; rows: number }): ReactNode {
  const { register, control } = draft.form;
  const { errors } = useFormState({ control });
  const discardButton = (
    <Button size="small" onClick={draft.discard}>
      Discard Draft
    </Button>
  );

  return (
    <>
      <TextField
        label="Homework Title"
        autoComplete="off"
        dir="auto"
        error={errors.title}
        {...register('title', requiredText('Title is required', maxLength.title))}
      />
      <TextArea
        label="Instructions"
        rows={rows}
        error={errors.instructions}
        {...register('instructions', requiredText('Instructions are required', maxLength.text))}
      />
      {draft.restored && (
        <Alert tone="info" action={discardButton}>
          Your unsaved draft has been restored.
        </Alert>
      )}
    </>
  );
}
