import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { Alert } from '../states/alert';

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
