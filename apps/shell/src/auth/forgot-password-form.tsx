import { Alert } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Link } from 'react-router';
import { requestPasswordReset } from './auth-requests';
import { AuthForm, AuthStep } from './auth-step';
import { EmailField } from './credential-fields';
import { MailPromise } from './mail-promise';

export function ForgotPasswordForm({ linkExpired }: { linkExpired: boolean }): ReactNode {
  const form = useForm<{ email: string }>();
  const request = useMutation({ mutationFn: requestPasswordReset });

  return (
    <AuthStep title="Reset your password" lead="We will email you a link to set a new one.">
      {request.isSuccess ? (
        <MailPromise otherwise="We could not send a link. Please ask again once mail can be sent.">
          If that address has an account, a link is on its way.
        </MailPromise>
      ) : (
        <FormProvider {...form}>
          <AuthForm
            submitLabel="Send Reset Link"
            request={request}
            onSubmit={form.handleSubmit(({ email }) => request.mutate(email))}
          >
            {linkExpired && <Alert tone="warning">This link has expired or was already used.</Alert>}
            <EmailField />
          </AuthForm>
        </FormProvider>
      )}
      <p>
        <Link to="/auth">Back to Login</Link>
      </p>
    </AuthStep>
  );
}
