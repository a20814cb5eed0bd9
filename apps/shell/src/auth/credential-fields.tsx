import { isLongerThan, isShorterThan, limits } from '@chalkpost/contract';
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

function checkNewPassword(password: string) {
  if (isShorterThan(password, limits.shortestPassword))
    return `Password must be at least ${limits.shortestPassword} characters`;
  return !isLongerThan(password, limits.password) || `Password cannot exceed ${limits.password} characters`;
}

export function PasswordField({ label = 'Password', isNew }: { label?: string; isNew?: boolean }): ReactNode {
  const { register, formState } = useFormContext<Credentials>();
  return (
    <TextField
      label={label}
      type="password"
      autoComplete={isNew ? 'new-password' : 'current-password'}
      hint={isNew ? `At least ${limits.shortestPassword} characters.` : undefined}
      error={formState.errors.password}
      {...register('password', {
        required: 'Password is required',
        ...(isNew && { validate: checkNewPassword }),
      })}
    />
  );
}
