import { limits } from '@chalkpost/contract';
import { DraftNotice, requiredText, SelectField, TextArea, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { AttachmentsField } from './attachments-field';
import { checkChecklist } from './homework-text';
import { homeworkTypes } from './homework-types';
import type { HomeworkDraft } from './use-homework-draft';
import { WithPreview } from './with-preview';

interface HomeworkFieldsProps {
  draft: HomeworkDraft;
  rows: number;
  /** An instance keeps the type that it has. */
  fixedType?: boolean;
}

export function HomeworkFields({ draft, rows, fixedType }: HomeworkFieldsProps): ReactNode {
  const { register, control } = draft.form;
  const { errors } = useFormState({ control });
  const { type } = draft.text;

  return (
    <>
      <TextField
        label="Homework Title"
        autoComplete="off"
        dir="auto"
        error={errors.title}
        {...register('title', requiredText('Title is required', limits.title))}
      />
      <WithPreview instructions={draft.text.instructions}>
        <TextArea
          label="Instructions"
          rows={rows}
          hint="Markdown works: **bold**, *italic*, - lists, # headings and [links](https://…)."
          error={errors.instructions}
          {...register('instructions', requiredText('Instructions are required', limits.text))}
        />
      </WithPreview>
      {!fixedType && (
        <SelectField label="Type" hint={homeworkTypes[type].hint} {...register('type')}>
          {Object.entries(homeworkTypes).map(([value, { name }]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {type === 'checklist' && (
        <TextArea
          label="Checklist Items"
          rows={4}
          hint="One item on each line."
          error={errors.checklist}
          {...register('checklist', { validate: checkChecklist })}
        />
      )}
      <AttachmentsField draft={draft} />
      <DraftNotice {...draft} />
    </>
  );
}
