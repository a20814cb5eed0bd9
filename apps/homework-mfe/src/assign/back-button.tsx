import { Button } from '@chalkpost/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';

export function BackButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button variant="ghost" icon={ArrowLeft} onClick={onClick}>
      Back
    </Button>
  );
}
