import { useInstallation } from '@chalkpost/api-client';
import { maxLength, requiredText, TextField } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { signUp, type Credentials } from './auth-requests';
import { AuthForm } from './auth-step';
import { EmailField, PasswordField } from './credential-fields';

export function SignUpForm({ onSignedUp }: { onSignedUp: () => void }): ReactNode {
  const form = useForm<Credentials & { name: string }>();
  const request = useMutation({ mutationFn: signUp, onSuccess: onSignedUp });
  const domains = useInstallation()?.signUp.domains ?? [];
  const allowed = new Intl.ListFormat('en', { type: 'disjunction' }).format(domains);

  return (
    <FormProvider {...form}>
      <AuthForm
        submitLabel="Create Account"
        request={request}
        onSubmit={form.handleSubmit((account) => request.mutate(account))}
      >
        <TextField
          label="Full Name"
          autoComplete="name"
          error={form.formState.errors.name}
          {...form.register('name', requiredText('Full name is required', maxLength.name))}
        />
        <EmailField hint={allowed ? `Use an address at ${allowed}.` : undefined} />
        <PasswordField isNew />
      </AuthForm>
    </FormProvider>
  );
}
