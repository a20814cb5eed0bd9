import { useShell } from '@chalkpost/shell-contract';
import { Dialog, TextField } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { OwnerForm } from '../owner-form';

interface PasswordDialogProps {
  email: string;
  hasPassword: boolean;
  onClose: () => void;
}

export function PasswordDialog({ email, hasPassword, onClose }: PasswordDialogProps): ReactNode {
  const { notify } = useShell();
  const [newPassword, setNewPassword] = useState('');

  function done() {
    notify({ tone: 'success', title: 'Password Saved', message: 'Your other devices are signed out.' });
    onClose();
  }

  return (
    <Dialog
      title={hasPassword ? 'Change Password' : 'Set Password'}
      description="Your other devices will be signed out. API keys keep working."
      onClose={onClose}
    >
      <OwnerForm
        hasPassword={hasPassword}
        passwordLabel="Current Password"
        submitLabel="Save Password"
        send={(currentPassword) => callAuth('change-password', { currentPassword, newPassword })}
        onDone={done}
        onCancel={onClose}
      >
        {/* Tells a password manager which of its entries to update. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <TextField
          label="New Password"
          type="password"
          autoComplete="new-password"
          hint="At least 8 characters."
          value={newPassword}
          onChange={(event) => setNewPassword(event.target.value)}
        />
      </OwnerForm>
    </Dialog>
  );
}
