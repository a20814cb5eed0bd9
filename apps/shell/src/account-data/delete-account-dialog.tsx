import { removeStoredAbout } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, Checkbox, Dialog, Loaded } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { callAuth } from '../auth/call-auth';
import { useCredentials } from '../security/credentials/use-credentials';
import { OwnerForm } from '../security/owner-form';

export function DeleteAccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { teacherId, email } = useShell().session;
  const credentials = useCredentials();
  const [understood, setUnderstood] = useState(false);

  function leave() {
    removeStoredAbout(teacherId);
    // A fresh page leaves nothing of the account in memory.
    location.replace('/auth?done=deleted');
  }

  return (
    <Dialog
      title="Delete Account"
      description={`Delete the account of ${email}, and all that is in it?`}
      onClose={onClose}
    >
      <Loaded query={credentials} failure="Failed to load your account">
        {({ hasPassword }) => (
          <OwnerForm
            hasPassword={hasPassword}
            submitLabel="Delete for Good"
            danger
            incomplete={!understood}
            send={(password) => callAuth('delete-account', { password })}
            onDone={leave}
            onCancel={onClose}
          >
            <Alert tone="warning">
              Your people, homework, hand-ins, files and history are destroyed. Students’ and auditors’ links
              stop working, and scheduled homework is not sent. A subscription ends now, and the rest of its
              month is not refunded.
            </Alert>
            <p>Download your account first if you want to keep any of it.</p>
            <Checkbox
              label="I understand that this cannot be undone"
              checked={understood}
              onChange={(event) => setUnderstood(event.target.checked)}
            />
          </OwnerForm>
        )}
      </Loaded>
    </Dialog>
  );
}
