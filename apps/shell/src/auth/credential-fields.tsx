import { emailRule, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Credentials } from './auth-requests';

export function EmailField({ hint }: { hint?: string }): ReactNode {
  const { register, formState } = useFormContext<Credentials>();
  return (
    <TextField
      label="Email"
      type="email"
      autoComplete="username"
      hint={hint}
      error={formState.errors.email}
      {...register('email', emailRule)}
    />
  );
}

const newPasswordRule = {
  minLength: { value: 8, message: 'Password must be at least 8 characters' },
  maxLength: { value: 128, message: 'Password cannot exceed 128 characters' },
};

export function PasswordField({ label = 'Password', isNew }: { label?: string; isNew?: boolean }): ReactNode {
  const { register, formState } = useFormContext<Credentials>();
  return (
    <TextField
      label={label}
      type="password"
      autoComplete={isNew ? 'new-password' : 'current-password'}
      hint={isNew ? 'At least 8 characters.' : undefined}
      error={formState.errors.password}
      {...register('password', { required: 'Password is required', ...(isNew && newPasswordRule) })}
    />
  );
}
