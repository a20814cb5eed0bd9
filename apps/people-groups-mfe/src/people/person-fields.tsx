import { emailRule, maxLength, requiredText, TextArea, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useFormState, type UseFormReturn } from 'react-hook-form';

export type PersonValues = Record<'fullName' | 'email' | 'guardianEmail' | 'notes', string>;

export const blankPerson: PersonValues = { fullName: '', email: '', guardianEmail: '', notes: '' };

export function trimmedPerson({ fullName, email, guardianEmail, notes }: PersonValues): PersonValues {
  return { fullName: fullName.trim(), email: email.trim(), guardianEmail: guardianEmail.trim(), notes };
}

interface FieldsProps {
  form: UseFormReturn<PersonValues>;
}

export function NameAndEmailFields({ form }: FieldsProps): ReactNode {
  const { errors } = useFormState({ control: form.control });
  return (
    <>
      <TextField
        label="Full Name"
        autoComplete="off"
        error={errors.fullName}
        {...form.register('fullName', requiredText('Full name is required', maxLength.name))}
      />
      <TextField
        label="Email"
        type="email"
        autoComplete="off"
        error={errors.email}
        {...form.register('email', emailRule)}
      />
    </>
  );
}

export function NotesField({ form }: FieldsProps): ReactNode {
  return <TextArea label="Notes" optional hint="Only you can see these." {...form.register('notes')} />;
}
