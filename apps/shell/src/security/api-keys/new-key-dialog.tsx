import { ApiError } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import { Dialog, DialogForm, requiredText, SelectField, TextField } from '@chalkpost/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { callAuth } from '../../auth/call-auth';
import { useCredentials } from '../credentials/use-credentials';
import { SignInAgain } from '../owner-form';
import { ShownKey } from './shown-key';

interface Fields {
  name: string;
  scopes: string;
  days: string;
  password?: string;
}

const DAY = 24 * 60 * 60;

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const client = useQueryClient();
  const { register, handleSubmit, formState } = useForm<Fields>({
    defaultValues: { scopes: 'read write', days: '90' },
  });
  const hasPassword = useCredentials().data?.hasPassword;
  const [needsProof, setNeedsProof] = useState(false);
  const request = useMutation({
    mutationFn: createKey,
    onSuccess: () => void client.invalidateQueries({ queryKey: ['/api-key/list'] }),
    onError: (error) => {
      if (error instanceof ApiError && error.problem.code === 'SIGN_IN_AGAIN') setNeedsProof(true);
    },
    // The key is not to stay in memory once the dialog has closed.
    gcTime: 0,
  });

  return (
    <Dialog title={request.data ? 'Copy Your API Key' : 'New API Key'} onClose={onClose}>
      {request.data ? (
        <ShownKey secret={request.data.key} onDone={onClose} />
      ) : (
        <DialogForm
          submitLabel="Create Key"
          command={request}
          onSubmit={handleSubmit((fields) => request.mutate(fields))}
          onCancel={onClose}
          aside={needsProof && !hasPassword && <SignInAgain />}
        >
          <p>
            Whoever has the key can act as you, within the access that you give it. No key can change how you
            sign in.
          </p>
          <TextField
            label="Name"
            hint="What will use it."
            autoComplete="off"
            error={formState.errors.name}
            {...register('name', requiredText('Name is required', limits.name))}
          />
          <SelectField label="Access" {...register('scopes')}>
            <option value="read write">Read and write</option>
            <option value="read">Read only</option>
          </SelectField>
          <SelectField label="Expires" {...register('days')}>
            <option value="30">In 30 days</option>
            <option value="90">In 90 days</option>
            <option value={limits.apiKeyDays}>In a year</option>
            <option value="">Never</option>
          </SelectField>
          {needsProof && hasPassword && (
            <TextField
              label="Your Password"
              type="password"
              autoComplete="current-password"
              autoFocus
              error={formState.errors.password}
              {...register('password', { required: 'Password is required' })}
            />
          )}
        </DialogForm>
      )}
    </Dialog>
  );
}

function createKey({ name, scopes, days, password }: Fields) {
  const expiresIn = days ? Number(days) * DAY : null;
  return callAuth<{ key: string }>('api-key/create', {
    name: name.trim(),
    scopes: scopes.split(' '),
    expiresIn,
    password,
  });
}
