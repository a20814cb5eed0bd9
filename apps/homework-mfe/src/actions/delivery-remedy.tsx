import type { Recipient } from '@chalkpost/api-client';
import { isUndelivered, isUnreached } from '@chalkpost/contract';
import { Button } from '@chalkpost/ui';
import { AtSign, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { allows } from './allows';
import { useActionOverlay } from './use-action-overlay';
import { useRecipientCommand } from './use-recipient-command';

/** What helps when mail did not arrive. The address is offered for fixing only if it was the address that failed. */
export function DeliveryRemedy({ recipient }: { recipient: Recipient }): ReactNode {
  const { openFor } = useActionOverlay();
  const resend = useRecipientCommand('resend', recipient);
  if (!isUnreached(recipient) || !allows(recipient, 'resend')) return null;
  const fault = isUndelivered(recipient) ? recipient.deliveryFault : recipient.feedbackFault;
  return fault === 'recipient' ? (
    <Button size="small" icon={AtSign} onClick={() => openFor('fix-address', recipient)}>
      Fix and Resend
    </Button>
  ) : (
    <Button size="small" icon={RotateCw} busy={resend.isPending} onClick={resend.run}>
      Resend
    </Button>
  );
}
