import { api, versioned } from '@chalkpost/api-client';
import { addressKey } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import {
  ConflictChoices,
  Dialog,
  DialogForm,
  DraftNotice,
  emailRule,
  TextField,
  useDraft,
  useEdit,
} from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { RecipientProps } from './dialog-props';
import { workParams } from './work';

export function FixAddressDialog({ recipient, onClose }: RecipientProps): ReactNode {
  const { personId, fullName, email } = recipient;
  const { notify } = useShell();
  const draft = useDraft(`address:${personId}`, { email });
  const { form } = draft;
  const params = { path: { id: personId } };

  const fix = useEdit(draft, {
    fields: { email: { label: 'Address', compareBy: (address) => addressKey(address.trim()) } },
    read: () => versioned(api.GET('/people/{id}', { params }), (person) => ({ email: person.email })),
    // The server resends to a changed address by itself. An unchanged address needs an explicit resend.
    write: async ({ changes }, headers) =>
      changes.email
        ? api.PATCH('/people/{id}', { params, headers, body: changes })
        : api.POST('/instances/{id}/recipients/{personId}/resend', {
            params: workParams(recipient),
            headers,
          }),
    onSaved: ({ values }) => {
      notify({ tone: 'success', message: `Sending again to ${fullName} at ${values.email.trim()}` });
      onClose();
    },
  });

  return (
    <Dialog title="Fix Address and Resend" description={`For ${fullName}`} onClose={onClose}>
      <DialogForm
        submitLabel="Save and Resend"
        command={fix}
        onSubmit={form.handleSubmit(fix.run)}
        onCancel={() => {
          draft.discard();
          onClose();
        }}
      >
        <TextField
          label="Email"
          type="email"
          autoComplete="off"
          hint="The new address gets their open homework and any feedback that failed. What is past due then counts as late, until you give more time. Links sent to the old address stop working."
          error={form.formState.errors.email}
          {...form.register('email', emailRule)}
        />
        <DraftNotice {...draft} />
        <ConflictChoices conflicts={fix.conflicts} />
      </DialogForm>
    </Dialog>
  );
}
