import { ErrorState } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { Reason } from './not-loaded';

const explanations: Record<Reason, string> = {
  broken: 'Your work is safe, and everything else still works.',
  incompatible: 'It does not fit the version of the page that you have open. Reloading the page may help.',
  moved: 'It has moved since this page was opened. Trying again reloads the page.',
};

export function RemoteFailure({ reason, onRetry }: { reason: Reason; onRetry: () => unknown }): ReactNode {
  return (
    <ErrorState
      title="This part of Chalkpost could not be loaded"
      description={explanations[reason]}
      onRetry={reason === 'moved' ? () => location.reload() : onRetry}
    />
  );
}
