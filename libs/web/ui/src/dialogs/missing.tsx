import { statusOf } from '@chalkpost/api-client';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { EmptyState } from '../states/placeholders';

export function isGone(error: Error | null): boolean {
  return statusOf(error) === 404;
}

export function Missing({ title, onClose }: { title: string; onClose: () => void }): ReactNode {
  return (
    <EmptyState
      icon={SearchX}
      title={title}
      description="The link may be old, or it has just been changed elsewhere."
    >
      <Button onClick={onClose}>Go Back</Button>
    </EmptyState>
  );
}
