import type { Instance, Recipient } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../display/badge';
import { useTimes } from '../wording/times';

type Status = Instance['status'] | Recipient['status'];

const looks: Record<Status, [word: string, tone: Tone]> = {
  pending: ['Sending...', 'neutral'],
  sent: ['Sent', 'info'],
  due: ['Due', 'warning'],
  overdue: ['Overdue', 'danger'],
  missed: ['Missed', 'danger'],
  submitted: ['Handed in', 'success'],
  done: ['Done', 'success'],
  completed: ['Completed', 'success'],
  canceled: ['Canceled', 'neutral'],
};

interface StatusBadgeProps {
  status: Status;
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
  const [word, tone] = looks[status];
  const sent = sentAt ? `Sent ${times.dateTime(sentAt)}` : undefined;
  return (
    <Badge tone={tone} title={status === 'pending' ? 'Emails can take a few minutes to arrive' : sent}>
      {word}
    </Badge>
  );
}

export function isScheduled({ status, scheduledSendDate }: StatusBadgeProps): boolean {
  return status === 'pending' && Date.parse(scheduledSendDate ?? '') > Date.now();
}
