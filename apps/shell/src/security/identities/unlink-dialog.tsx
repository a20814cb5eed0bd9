import { useShell } from '@chalkpost/shell-contract';
import { Dialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { OwnerForm } from '../owner-form';

export interface Identity {
  id: string;
  label: string | null;
  works: boolean;
}

interface UnlinkDialogProps {
  identity: Identity;
  hasPassword: boolean;
  onClose: () => void;
}

export function UnlinkDialog({ identity, hasPassword, onClose }: UnlinkDialogProps): ReactNode {
  const { notify } = useShell();

  function done() {
    notify({ tone: 'success', title: 'Identity Unlinked', message: 'It no longer signs you in.' });
    onClose();
  }

  return (
    <Dialog title="Unlink Identity" onClose={onClose}>
      <OwnerForm
        hasPassword={hasPassword}
        submitLabel="Unlink"
        send={(password) => callAuth('sso/unlink', { id: identity.id, password })}
        onDone={done}
        onCancel={onClose}
      >
        <p>{identity.label ?? 'This identity'} will no longer sign you in.</p>
      </OwnerForm>
    </Dialog>
  );
}
