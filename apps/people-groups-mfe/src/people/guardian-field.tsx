import { emailRule, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useFormState, type UseFormReturn } from 'react-hook-form';
import type { PersonValues } from './person-fields';

interface GuardianFieldProps {
  form: UseFormReturn<PersonValues>;
  unsubscribed?: boolean;
}

export function GuardianField({ form, unsubscribed }: GuardianFieldProps): ReactNode {
  const { errors } = useFormState({ control: form.control });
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
      {...form.register('guardianEmail', { validate: (value) => !value.trim() || emailRule.validate(value) })}
    />
  );
}
