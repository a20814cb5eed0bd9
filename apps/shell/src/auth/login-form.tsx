import { ApiError } from '@chalkpost/api-client';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Link } from 'react-router';
import { profileKey } from '../session/profile-query';
import { signIn, type Credentials } from './auth-requests';
import { AuthForm } from './auth-step';
import { EmailField, PasswordField } from './credential-fields';

export function LoginForm({ onCodeNeeded }: { onCodeNeeded: () => void }): ReactNode {
  const client = useQueryClient();
  const form = useForm<Credentials>();
  const request = useMutation({
    mutationFn: signIn,
    onSuccess: () => client.invalidateQueries({ queryKey: profileKey }),
    onError: (error) => needsCode(error) && onCodeNeeded(),
  });

  return (
    <FormProvider {...form}>
      <AuthForm
        submitLabel="Sign In"
        request={needsCode(request.error) ? { isPending: true, error: null } : request}
        onSubmit={form.handleSubmit((credentials) => request.mutate(credentials))}
      >
        <EmailField />
        <PasswordField />
        <p>
          <Link to="/auth?tab=forgot">Forgot your password?</Link>
        </p>
      </AuthForm>
    </FormProvider>
  );
}

function needsCode(error: Error | null) {
  return error instanceof ApiError && error.problem.code === 'SECOND_FACTOR_REQUIRED';
}
