import type { Recipient } from '@chalkpost/api-client';
import { isDelayed, isOwed, isUndelivered, lacksFeedback } from '@chalkpost/contract';
import { Muted } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { explainFault } from './explain-fault';

/** Why the mail has not come, if it has not. */
export function DeliveryNote({ recipient }: { recipient: Recipient }): ReactNode {
  const { status, delivery, deliveryFault: fault, deliveryDetail: detail } = recipient;
  if (lacksFeedback(recipient) && !isUndelivered(recipient)) {
    const { feedbackFault, feedbackDetail } = recipient;
    return <Muted>{explainFault({ outcome: 'failed', fault: feedbackFault, detail: feedbackDetail })}</Muted>;
  }
  if (!isOwed(recipient)) return null;
  if (delivery === 'unsubscribed') {
    if (!recipient.noMailReason)
      return <Muted>They had unsubscribed when this was to be sent, and take your emails again now.</Muted>;
    const effect = status === 'pending' ? 'this homework was not sent to them' : 'they get no reminders';
    return <Muted>They have unsubscribed from your emails, so {effect}.</Muted>;
  }
  if (recipient.held)
    return <Muted>It was due before it could be mailed, and waits for a new due date.</Muted>;
  if (isDelayed(recipient)) return <Muted>{explainFault({ outcome: 'delayed', fault, detail })}</Muted>;
  if (delivery !== 'failed' && delivery !== 'bounced') return null;
  return <Muted>{explainFault({ outcome: delivery, fault, detail })}</Muted>;
}
