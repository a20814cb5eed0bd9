import { limits } from '@chalkpost/contract';
import { emailRule, requiredText, TextArea, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';

export type PersonValues = Record<'fullName' | 'email' | 'guardianEmail' | 'externalId' | 'notes', string>;

export const blankPerson: PersonValues = {
  fullName: '',
  email: '',
  guardianEmail: '',
  externalId: '',
  notes: '',
};

export function trimmedPerson({
  fullName,
  email,
  guardianEmail,
  externalId,
  notes,
}: PersonValues): PersonValues {
  return {
    fullName: fullName.trim(),
    email: email.trim(),
    guardianEmail: guardianEmail.trim(),
    externalId: externalId.trim(),
    notes,
  };
}

export function NameAndEmailFields({ emailHint }: { emailHint?: string }): ReactNode {
  const { register } = useFormContext<PersonValues>();
  const { errors } = useFormState<PersonValues>();
  return (
    <>
      <TextField
        label="Full Name"
        autoComplete="off"
        error={errors.fullName}
        {...register('fullName', requiredText('Full name is required', limits.name))}
      />
      <TextField
        label="Email"
        type="email"
        autoComplete="off"
        hint={emailHint}
        error={errors.email}
        {...register('email', emailRule)}
      />
    </>
  );
}

export function ExternalIdField(): ReactNode {
  const { register } = useFormContext<PersonValues>();
  return (
    <TextField
      label="Student ID"
      optional
      autoComplete="off"
      hint="The school's ID. An import knows them by it, even under a new name or address."
      {...register('externalId')}
    />
  );
}

export function NotesField(): ReactNode {
  const { register } = useFormContext<PersonValues>();
  return <TextArea label="Notes" optional hint="Only you can see these." {...register('notes')} />;
}
