import { limits } from '@chalkpost/contract';
import { Alert, Button, FailureAlert, TextField } from '@chalkpost/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { profileKey } from '../session/profile-query';
import { AuthForm } from './auth-step';
import { callAuth } from './call-auth';

export type Method = 'totp' | 'sms' | 'backup';

const fields = {
  totp: { label: 'Code', hint: 'The six digits in your authenticator app.', inputMode: 'numeric' },
  sms: { label: 'Code', hint: 'The six digits in the text message.', inputMode: 'numeric' },
  backup: {
    label: 'Backup Code',
    hint: 'One of the codes that you saved. Each works once.',
    inputMode: 'text',
  },
} as const;

export function CodeForm({ method, phoneEnding }: { method: Method; phoneEnding: string | null }): ReactNode {
  const client = useQueryClient();
  const { register, handleSubmit, formState, setFocus } = useForm<{ code: string }>();
  const request = useMutation({
    mutationFn: (code: string) => callAuth('second-factor/verify', { method, code }),
    onSuccess: () => client.invalidateQueries({ queryKey: profileKey }),
  });
  const text = useMutation({
    mutationFn: () => callAuth('second-factor/send-code', {}),
    onSuccess: () => setFocus('code'),
  });

  return (
    <AuthForm
      submitLabel="Verify"
      request={request}
      onSubmit={handleSubmit(({ code }) => request.mutate(code))}
    >
      {method === 'sms' && (
        <>
          <Button autoFocus busy={text.isPending} onClick={() => text.mutate()}>
            {text.isSuccess ? 'Send it again' : `Text a code to the number ending in ${phoneEnding}`}
          </Button>
          {text.isSuccess && <Alert tone="success">A code is on its way.</Alert>}
          <FailureAlert error={text.error} />
        </>
      )}
      <TextField
        {...fields[method]}
        autoFocus={method !== 'sms'}
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={limits.typedCode}
        error={formState.errors.code}
        {...register('code', { required: 'Code is required' })}
      />
    </AuthForm>
  );
}
