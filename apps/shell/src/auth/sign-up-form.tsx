import { useInstallation } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import { requiredText, TextField } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { signUp, type Credentials } from './auth-requests';
import { AuthForm } from './auth-step';
import { EmailField, PasswordField } from './credential-fields';

interface SignUpFormProps {
  /** The address that an invitation is for. */
  invited?: string | null;
  onSignedUp: () => void;
}

export function SignUpForm({ invited, onSignedUp }: SignUpFormProps): ReactNode {
  const form = useForm<Credentials & { name: string }>({ defaultValues: { email: invited ?? '' } });
  const request = useMutation({ mutationFn: signUp, onSuccess: onSignedUp });
  const domains = useInstallation()?.signUp.domains ?? [];
  const allowed = new Intl.ListFormat('en', { type: 'disjunction' }).format(domains);
  const hint = invited ? `Your invitation is for ${invited}.` : allowed && `Use an address at ${allowed}.`;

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
          {...form.register('name', requiredText('Full name is required', limits.name))}
        />
        <EmailField hint={hint || undefined} />
        <PasswordField isNew />
      </AuthForm>
    </FormProvider>
  );
}
