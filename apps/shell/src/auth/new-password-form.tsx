import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Link } from 'react-router';
import { resetPassword } from './auth-requests';
import { AuthForm, AuthStep } from './auth-step';
import { PasswordField } from './credential-fields';

export function NewPasswordForm({ token }: { token: string }): ReactNode {
  const form = useForm<{ password: string }>();
  const request = useMutation({
    mutationFn: (password: string) => resetPassword(token, password),
    // A reset ends every session, so the page starts afresh, with the token gone from the history.
    onSuccess: () => location.replace('/auth?done=reset'),
  });

  return (
    <AuthStep title="Set a new password" lead="You will be signed out everywhere else.">
      <FormProvider {...form}>
        <AuthForm
          submitLabel="Set New Password"
          request={request}
          onSubmit={form.handleSubmit(({ password }) => request.mutate(password))}
        >
          <PasswordField label="New Password" isNew />
        </AuthForm>
      </FormProvider>
      {request.isError && <Link to="/auth?tab=forgot">Ask for a new link</Link>}
    </AuthStep>
  );
}
