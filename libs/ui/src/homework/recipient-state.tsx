import type { Recipient } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { Badge } from '../display/badge';
import { Muted } from '../display/text';
import { explainFault } from './explain-fault';
import { StatusBadge } from './status-badge';
import { isOwed, isUndelivered, lacksFeedback } from './work-state';

type Standing = Pick<Recipient, 'status' | 'delivery' | 'late'> &
  Partial<Pick<Recipient, 'redo' | 'deliveryFault' | 'feedbackFault' | 'held'>>;

/** `children` stand in for the plain status. */
export function RecipientBadges({
  recipient,
  children,
}: {
  recipient: Standing;
  children?: ReactNode;
}): ReactNode {
  const { status, delivery, redo, late } = recipient;
  const owed = isOwed(recipient);
  if (isUndelivered(recipient) && recipient.deliveryFault === 'discarded')
    return <Badge tone="warning">May not have arrived</Badge>;
  if (isUndelivered(recipient)) return <Badge tone="danger">Not delivered</Badge>;
  if (recipient.held) return <Badge tone="warning">Held</Badge>;
  if (isDelayed(recipient)) return <Badge tone="warning">Delayed</Badge>;
  const unsubscribed = owed && delivery === 'unsubscribed';
  const toRedo = owed && redo;
  const saidAlready = (unsubscribed && status === 'pending') || (toRedo && status === 'sent');
  return (
    <>
      {lacksFeedback(recipient) && <Badge tone="danger">Feedback not delivered</Badge>}
      {unsubscribed && <Badge tone="warning">Unsubscribed</Badge>}
      {toRedo && <Badge tone="warning">To redo</Badge>}
      {late && !owed && <Badge tone="warning">Late</Badge>}
      {children ?? (!saidAlready && <StatusBadge status={status} />)}
    </>
  );
}

/** Why the mail has not come, if it has not. */
export function DeliveryNote({ recipient }: { recipient: Recipient }): ReactNode {
  const { status, delivery, deliveryFault: fault, deliveryDetail: detail } = recipient;
  if (lacksFeedback(recipient) && !isUndelivered(recipient)) {
    const { feedbackFault, feedbackDetail } = recipient;
    return <Muted>{explainFault({ outcome: 'failed', fault: feedbackFault, detail: feedbackDetail })}</Muted>;
  }
  if (!isOwed(recipient)) return null;
  if (delivery === 'unsubscribed') {
    const effect = status === 'pending' ? 'this homework was not sent to them' : 'they get no reminders';
    return <Muted>They have unsubscribed from your emails, so {effect}.</Muted>;
  }
  if (recipient.held)
    return <Muted>It was due before it could be mailed, and waits for a new due date.</Muted>;
  if (isDelayed(recipient)) return <Muted>{explainFault({ outcome: 'delayed', fault, detail })}</Muted>;
  if (delivery !== 'failed' && delivery !== 'bounced') return null;
  return <Muted>{explainFault({ outcome: delivery, fault, detail })}</Muted>;
}

function isDelayed(recipient: Standing) {
  return isOwed(recipient) && recipient.delivery === 'queued' && Boolean(recipient.deliveryFault);
}
