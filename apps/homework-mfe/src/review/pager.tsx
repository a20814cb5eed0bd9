import type { Submission } from '@chalkpost/api-client';
import { Button, Row } from '@chalkpost/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Neighbours } from './use-neighbours';

const sides: Record<string, keyof Neighbours> = {
  ArrowLeft: 'previous',
  k: 'previous',
  ArrowRight: 'next',
  j: 'next',
};

const ownersOfKeys = 'textarea, input:not([type=checkbox]), select, audio, video';

export function Pager({ onGo, ...neighbours }: Neighbours & { onGo: (to: Submission) => void }): ReactNode {
  function go(side: keyof Neighbours) {
    const to = neighbours[side];
    if (to) onGo(to);
  }

  const onKey = useEffectEvent(({ key, target, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent) => {
    const side = sides[key];
    if (!side || altKey || ctrlKey || metaKey || shiftKey) return;
    if (!(target instanceof Element && target.closest(ownersOfKeys))) go(side);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  return (
    <Row>
      <Button
        size="small"
        icon={ChevronLeft}
        title="Left arrow, or K"
        aria-keyshortcuts="ArrowLeft K"
        disabled={!neighbours.previous}
        onClick={() => go('previous')}
      >
        Previous
      </Button>
      <Button
        size="small"
        title="Right arrow, or J"
        aria-keyshortcuts="ArrowRight J"
        disabled={!neighbours.next}
        onClick={() => go('next')}
      >
        Next
        <ChevronRight size={16} />
      </Button>
    </Row>
  );
}
