import { Button, ConfirmDialog, Dialog, DialogActions } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { callAuth } from '../../auth/call-auth';

/** Where the mailed link leads. It takes a click, since mail scanners open links too. */
export function ConfirmAddress({ requestedEmail }: { requestedEmail: string | null }): ReactNode {
  const [params, setParams] = useSearchParams();
  const token = params.get('address');
  const close = () => setParams({}, { replace: true });
  if (!token) return null;

  if (!requestedEmail) {
    return (
      <Dialog
        title="Nothing to Confirm"
        description="This link has expired, was already used, or is for another account."
        onClose={close}
      >
        <DialogActions>
          <Button onClick={close}>OK</Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      harmless
      title="Confirm New Email"
      question={`From now on you will sign in with ${requestedEmail}.`}
      confirmLabel="Use This Email"
      send={() => callAuth('change-email/confirm', { token })}
      done={{ title: 'Email Changed', message: `You now sign in with ${requestedEmail}.` }}
      onClose={close}
    />
  );
}
