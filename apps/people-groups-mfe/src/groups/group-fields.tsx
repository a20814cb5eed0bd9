import { limits } from '@chalkpost/contract';
import { requiredText, TextArea, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';

export type GroupValues = Record<'name' | 'description', string>;

export function GroupFields(): ReactNode {
  const { register } = useFormContext<GroupValues>();
  const { errors } = useFormState<GroupValues>();
  return (
    <>
      <TextField
        label="Group Name"
        autoComplete="off"
        error={errors.name}
        {...register('name', requiredText('Group name is required', limits.name))}
      />
      <TextArea label="Description" optional {...register('description')} />
    </>
  );
}
