import { Alert, Button, Row } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface NotSavedProps {
  what: string;
  failure?: Error;
  retry: () => void;
  discard: () => void;
}

export function NotSaved({ what, failure, retry, discard }: NotSavedProps): ReactNode {
  if (!failure) return null;
  const action = (
    <Row>
      <Button size="small" onClick={retry}>
        Try Again
      </Button>
      <Button size="small" variant="ghost" onClick={discard}>
        Discard
      </Button>
    </Row>
  );
  return (
    <Alert tone="danger" action={action}>
      {what} is not saved. {failure.message}
    </Alert>
  );
}
