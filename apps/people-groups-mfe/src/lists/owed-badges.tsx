import { formatCount } from '@chalkpost/contract';
import { Badge, Row } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface Owing {
  owedCount: number;
  overdueCount: number;
  toReviewCount?: number;
}

/** For a card. It shows only what there is. */
export function OwedBadges({ of: { owedCount, overdueCount, toReviewCount = 0 } }: { of: Owing }): ReactNode {
  if (owedCount + toReviewCount === 0) return null;
  return (
    <Row gap={1}>
      {owedCount > 0 && <Badge>{`${formatCount(owedCount)} owed`}</Badge>}
      {overdueCount > 0 && <Badge tone="danger">{`${formatCount(overdueCount)} overdue`}</Badge>}
      {toReviewCount > 0 && <Badge tone="info">{`${formatCount(toReviewCount)} to review`}</Badge>}
    </Row>
  );
}
