import { statusLabels, type WorkStatus } from '@chalkpost/contract';
import { Badge, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { isScheduled } from './is-scheduled';

interface StatusBadgeProps {
  status: WorkStatus;
  scheduledSendDate?: string | null;
  sentAt?: string | null;
  /** Mail that failed leaves the status `pending`, but is not on its way. */
  undelivered?: boolean;
  /** Nor is mail that is held past its due date. */
  heldCount?: number;
}

export function StatusBadge(props: StatusBadgeProps): ReactNode {
  const { status, scheduledSendDate, sentAt, undelivered, heldCount } = props;
  const times = useTimes();
  if (status === 'pending' && heldCount) return <Badge tone="warning">Held</Badge>;
  if (status === 'pending' && undelivered) return <Badge tone="danger">Not delivered</Badge>;
  if (scheduledSendDate && isScheduled({ status, scheduledSendDate })) {
    return <Badge title={`Scheduled for: ${times.dateTime(scheduledSendDate)}`}>Scheduled to Send</Badge>;
  }
  const { word, tone, title } = statusLabels[status];
  const sent = sentAt ? `Sent ${times.dateTime(sentAt)}` : undefined;
  return (
    <Badge tone={tone} title={title ?? sent}>
      {word}
    </Badge>
  );
}
