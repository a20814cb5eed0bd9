import { api, useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Dialog, DialogForm, emailRule, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { RecipientProps } from './dialog-props';
import { workParams } from './work';

export function FixAddressDialog({ recipient, onClose }: RecipientProps): ReactNode {
  const { personId, fullName, email } = recipient;
  const { notify } = useShell();
  const form = useForm({ defaultValues: { email } });

  // A new address is mailed again by itself. The same one has to be asked for.
  const fix = useCommand(
    (address: string, headers) =>
      address.toLowerCase() === email.toLowerCase()
        ? api.POST('/instances/{id}/recipients/{personId}/resend', { params: workParams(recipient), headers })
        : api.PATCH('/people/{id}', { params: { path: { id: personId } }, body: { email: address } }),
    {
      onSuccess: (_, address) => {
        notify({ tone: 'success', message: `Sending again to ${fullName} at ${address}` });
        onClose();
      },
    },
  );

  return (
    <Dialog title="Fix Address and Resend" description={`For ${fullName}`} onClose={onClose}>
      <DialogForm
        submitLabel="Save and Resend"
        command={fix}
        onSubmit={form.handleSubmit((values) => fix.run(values.email.trim()))}
        onCancel={onClose}
      >
        <TextField
          label="Email"
          type="email"
          autoComplete="off"
          hint="All their open homework goes to the new address, and links sent to the old one stop working."
          error={form.formState.errors.email}
          {...form.register('email', emailRule)}
        />
      </DialogForm>
    </Dialog>
  );
}
