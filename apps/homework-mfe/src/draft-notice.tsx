import { Alert, Button } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export function DraftNotice({ restored, discard }: { restored: boolean; discard: () => void }): ReactNode {
  const discardButton = (
    <Button size="small" onClick={discard}>
      Discard Draft
    </Button>
  );
  return (
    restored && (
      <Alert tone="info" action={discardButton}>
        Your unsaved draft has been restored.
      </Alert>
    )
  );
}
