import { callAuth } from '@chalkpost/api-client';
import { Dialog, DialogForm, maxLength, requiredText, SelectField, TextField } from '@chalkpost/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ShownKey } from './shown-key';

interface Fields {
  name: string;
  days: string;
}

const DAY = 24 * 60 * 60;

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const client = useQueryClient();
  const { register, handleSubmit, formState } = useForm<Fields>({ defaultValues: { days: '90' } });
  const request = useMutation({
    mutationFn: createKey,
    onSuccess: () => void client.invalidateQueries({ queryKey: ['/api-key/list'] }),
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
        >
          <p>Whoever has the key can do all that you can, except change how you sign in.</p>
          <TextField
            label="Name"
            hint="What will use it."
            autoComplete="off"
            error={formState.errors.name}
            {...register('name', requiredText('Name is required', maxLength.name))}
          />
          <SelectField label="Expires" {...register('days')}>
            <option value="30">In 30 days</option>
            <option value="90">In 90 days</option>
            <option value="365">In a year</option>
            <option value="">Never</option>
          </SelectField>
        </DialogForm>
      )}
    </Dialog>
  );
}

function createKey({ name, days }: Fields) {
  const expiresIn = days ? Number(days) * DAY : null;
  return callAuth<{ key: string }>('api-key/create', { name: name.trim(), expiresIn });
}
