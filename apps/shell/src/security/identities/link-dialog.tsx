import { Dialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { OwnerForm } from '../owner-form';

interface LinkDialogProps {
  provider: string;
  hasPassword: boolean;
  onClose: () => void;
}

export function LinkDialog({ provider, hasPassword, onClose }: LinkDialogProps): ReactNode {
  return (
    <Dialog title={`Link ${provider}`} onClose={onClose}>
      <OwnerForm
        hasPassword={hasPassword}
        submitLabel="Continue"
        send={(password) => callAuth<{ url: string }>('sso/link', { password })}
        onDone={({ url }) => location.assign(url)}
        onCancel={onClose}
      >
        <p>
          You will sign in at {provider} and come back here. From then on, that identity opens this account.
        </p>
      </OwnerForm>
    </Dialog>
  );
}
