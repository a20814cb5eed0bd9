import { Badge, Row } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export function TagBadges({ tags }: { tags: string[] }): ReactNode {
  if (tags.length === 0) return null;
  return (
    <Row gap={1}>
      {tags.map((tag) => (
        <Badge key={tag}>
          <bdi>{tag}</bdi>
        </Badge>
      ))}
    </Row>
  );
}
