import { ApiError } from '@chalkpost/api-client';
import { Button, DialogForm, TextField } from '@chalkpost/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { callAuth } from '../auth/call-auth';

interface OwnerFormProps<Answer> {
  hasPassword: boolean;
  passwordLabel?: string;
  submitLabel: string;
  danger?: boolean;
  incomplete?: boolean;
  send: (password: string | undefined) => Promise<Answer>;
  onDone: (answer: Answer) => void;
  onCancel: () => void;
  children?: ReactNode;
}

/** What only the account's owner may do. It takes the password, or a recent sign-in from a teacher who has none. */
export function OwnerForm<Answer>(props: OwnerFormProps<Answer>): ReactNode {
  const { hasPassword, submitLabel, send, onDone, onCancel, children } = props;
  const client = useQueryClient();
  const { register, handleSubmit, formState } = useForm<{ password?: string }>();
  const request = useMutation({
    mutationFn: send,
    onSuccess: (answer) => {
      onDone(answer);
      void client.invalidateQueries();
    },
    gcTime: 0,
  });
  const tooLongAgo = request.error instanceof ApiError && request.error.problem.code === 'SIGN_IN_AGAIN';

  return (
    <DialogForm
      submitLabel={submitLabel}
      danger={props.danger}
      incomplete={props.incomplete}
      command={request}
      onSubmit={handleSubmit(({ password }) => request.mutate(password))}
      onCancel={onCancel}
      aside={tooLongAgo && <SignInAgain />}
    >
      {children}
      {hasPassword && (
        <TextField
          label={props.passwordLabel ?? 'Your Password'}
          type="password"
          autoComplete="current-password"
          error={formState.errors.password}
          {...register('password', { required: 'Password is required' })}
        />
      )}
    </DialogForm>
  );
}

export function SignInAgain(): ReactNode {
  const request = useMutation({
    mutationFn: () => callAuth('sign-out', {}),
    onSuccess: () => location.assign(`/auth?next=${location.pathname}`),
  });
  return (
    <Button busy={request.isPending} onClick={() => request.mutate()}>
      Sign In Again
    </Button>
  );
}
