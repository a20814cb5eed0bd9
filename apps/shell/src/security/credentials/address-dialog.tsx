import { useInstallation } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Dialog, TextField } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { OwnerForm } from '../owner-form';

interface AddressDialogProps {
  hasPassword: boolean;
  onClose: () => void;
}

export function AddressDialog({ hasPassword, onClose }: AddressDialogProps): ReactNode {
  const { notify } = useShell();
  const [newEmail, setNewEmail] = useState('');
  const mailIsStopped = useInstallation()?.mailIsStopped;

  function done() {
    notify(
      mailIsStopped
        ? { tone: 'error', title: 'Mail Cannot Be Sent', message: 'Please ask again once mail can be sent.' }
        : { tone: 'success', title: 'Check Your Email', message: `We have written to ${newEmail.trim()}.` },
    );
    onClose();
  }

  return (
    <Dialog
      title="Change Email"
      description="Nothing changes until you confirm by the mail that we send to the new address."
      onClose={onClose}
    >
      <OwnerForm
        hasPassword={hasPassword}
        submitLabel="Send Confirmation"
        send={(password) => callAuth('change-email', { newEmail, password })}
        onDone={done}
        onCancel={onClose}
      >
        <TextField
          label="New Email"
          type="email"
          autoComplete="off"
          value={newEmail}
          onChange={(event) => setNewEmail(event.target.value)}
        />
      </OwnerForm>
    </Dialog>
  );
}
