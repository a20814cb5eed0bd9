import { emailRule, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import type { PersonValues } from './person-fields';

export function GuardianField({ unsubscribed }: { unsubscribed?: boolean }): ReactNode {
  const { register } = useFormContext<PersonValues>();
  const { errors } = useFormState<PersonValues>();
  return (
    <TextField
      label="Guardian's Email"
      type="email"
      optional
      autoComplete="off"
      hint={
        unsubscribed
          ? 'This guardian has unsubscribed, and gets no copies.'
          : 'Gets a copy of each email, but cannot hand in.'
      }
      error={errors.guardianEmail}
      {...register('guardianEmail', { validate: (value) => !value.trim() || emailRule.validate(value) })}
    />
  );
}
