import { signedPoints, type AppliedItem } from '@chalkpost/homework';
import { renderFeedback } from '@chalkpost/mail';
import type { ReactNode } from 'react';

export function RubricItems({ items = [] }: { items?: AppliedItem[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul className="ticks">
      {items.map((item, index) => (
        <li key={index}>
          <b>{signedPoints(item.points)}</b>
          <bdi dangerouslySetInnerHTML={{ __html: renderFeedback(item.text) }} />
        </li>
      ))}
    </ul>
  );
}
