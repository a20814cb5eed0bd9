import { api, useCommand, type Recipient } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Button } from '@chalkpost/ui';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';

export function ResendButton({
  instanceId,
  recipient,
}: {
  instanceId: string;
  recipient: Recipient;
}): ReactNode {
  const { notify } = useShell();
  const path = { id: instanceId, personId: recipient.personId };
  const resend = useCommand(
    (_, headers) => api.POST('/instances/{id}/recipients/{personId}/resend', { params: { path }, headers }),
    {
      repeatable: true,
      onSuccess: () => notify({ tone: 'success', message: `Sending again to ${recipient.fullName}` }),
      onError: ({ message }) => notify({ tone: 'error', message }),
    },
  );
  return (
    <Button size="small" icon={RotateCw} busy={resend.isPending} onClick={() => resend.run()}>
      Resend
    </Button>
  );
}
