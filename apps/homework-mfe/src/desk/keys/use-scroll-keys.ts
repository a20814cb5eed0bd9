import { useRef, type RefObject } from 'react';
import { useKeys } from './use-keys';

/** A browser scrolls what has the focus, so these keys first move the focus into the pane. */
export function useScrollKeys({ arrows }: { arrows: boolean }): RefObject<HTMLElement | null> {
  const pane = useRef<HTMLElement>(null);

  function enter() {
    if (!pane.current?.contains(document.activeElement)) pane.current?.focus({ preventScroll: true });
    return 'type';
  }
  const space = () => (document.activeElement?.matches('button, input') ? 'type' : enter());

  useKeys({
    PageDown: enter,
    PageUp: enter,
    ' ': space,
    'Shift+ ': space,
    ArrowDown: arrows && enter,
    ArrowUp: arrows && enter,
  });
  return pane;
}
