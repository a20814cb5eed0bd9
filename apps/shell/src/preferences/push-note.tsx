import { Alert, Button, FailureAlert } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { Push } from './use-push';

/** The preference is the teacher's, but each browser has to agree for itself. */
export function PushNote({ push, wanted }: { push: Push; wanted: boolean }): ReactNode {
  const { here, busy, error, turnOn, turnOff } = push;
  const action = (
    <Button size="small" busy={busy} onClick={() => (here ? turnOff() : turnOn())}>
      {here ? 'Remove this browser' : 'Add this browser'}
    </Button>
  );
  return (
    <>
      {busy && !wanted && (
        <Alert tone="info">Waiting for your browser. It may ask for your permission.</Alert>
      )}
      {wanted && here !== undefined && (
        <Alert tone={here ? 'success' : 'warning'} action={action}>
          {here ? 'This browser is set up, until you log out.' : 'This browser is not set up for them yet.'}
        </Alert>
      )}
      <FailureAlert error={error} />
    </>
  );
}
