import { useShell } from '@chalkpost/shell-contract';
import { Dialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { OwnerForm } from '../owner-form';
import { methodNames, type Method } from './factor-status';

interface TurnOffDialogProps {
  method: Method;
  isLast: boolean;
  hasPassword: boolean;
  onClose: () => void;
}

export function TurnOffDialog({ method, isLast, hasPassword, onClose }: TurnOffDialogProps): ReactNode {
  const { notify } = useShell();

  function done() {
    notify({
      tone: 'success',
      title: `${methodNames[method]} Turned Off`,
      message: 'Its codes no longer sign you in.',
    });
    onClose();
  }

  return (
    <Dialog title={`Turn Off ${methodNames[method]}`} onClose={onClose}>
      <OwnerForm
        hasPassword={hasPassword}
        submitLabel="Turn Off"
        send={(password) => callAuth('second-factor/turn-off', { method, password })}
        onDone={done}
        onCancel={onClose}
      >
        <p>
          {isLast
            ? 'You will sign in without a code, and your backup codes will stop working.'
            : 'Your other way of getting a code stays on.'}
        </p>
      </OwnerForm>
    </Dialog>
  );
}
