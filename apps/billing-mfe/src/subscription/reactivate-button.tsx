import { api, useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Button } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export function ReactivateButton({ size }: { size?: 'small' }): ReactNode {
  const { notify } = useShell();
  const reactivate = useCommand((_: undefined, headers) => api.POST('/billing/reactivate', { headers }), {
    repeatable: true,
    onSuccess: () =>
      notify({ tone: 'success', title: 'Subscription Reactivated', message: 'It will renew as before.' }),
    onError: () => notify({ tone: 'error', message: 'Failed to reactivate subscription. Please try again.' }),
  });
  return (
    <Button
      variant="primary"
      size={size}
      busy={reactivate.isPending}
      onClick={() => reactivate.run(undefined)}
    >
      Reactivate Subscription
    </Button>
  );
}
