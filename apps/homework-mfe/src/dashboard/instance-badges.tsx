import type { Instance } from '@chalkpost/api-client';
import { Badge } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { StatusBadge } from '../status/status-badge';

/** The dashboard calls overdue work "Due". Late students are listed under "Needs Attention". */
export function InstanceBadges({ instance }: { instance: Instance }): ReactNode {
  const { status, scheduledSendDate, sentAt, undeliveredCount, heldCount } = instance;
  const undelivered = undeliveredCount > 0;
  return (
    <>
      <StatusBadge
        status={status === 'overdue' ? 'due' : status}
        {...{ scheduledSendDate, sentAt, undelivered, heldCount }}
      />
      {undelivered && status !== 'pending' && <Badge tone="danger">{undeliveredCount} not delivered</Badge>}
    </>
  );
}
