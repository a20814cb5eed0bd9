import { useEffect, useEffectEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import { onlyMoves, shortcutOf } from './use-keys';

const MOST_KEPT = 500;

/**
 * Keeps the keys that are pressed while the next student or question is on its way, and plays them in order once
 * it is there. If it fails to load they are dropped, since they could only land on something else.
 */
export function useTypeAhead({ data, isError }: { data: unknown; isError: boolean }): void {
  const status = data ? 'there' : isError ? 'failed' : 'coming';
  const kept = useRef<KeyboardEvent[]>([]);
  const playing = useRef(false);

  const keep = useEffectEvent((event: KeyboardEvent) => {
    if (playing.current || status === 'failed') return;
    if (kept.current.length === 0) {
      const shortcut = shortcutOf(event);
      if (status === 'there' || !shortcut || onlyMoves(shortcut)) return;
    }
    const isTyped = event.key.length === 1 || /^(Enter|Escape|Backspace|Arrow\w+)$/.test(event.key);
    if (!isTyped || ((event.ctrlKey || event.metaKey) && !/^(z|Enter)$/.test(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat && kept.current.length < MOST_KEPT) kept.current.push(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => keep(event);
    addEventListener('keydown', listener, { capture: true });
    return () => removeEventListener('keydown', listener, { capture: true });
  }, []);

  useEffect(() => {
    if (status === 'failed') kept.current = [];
    if (status !== 'there') return;
    let stopped = false;
    const timer = setTimeout(() => {
      playing.current = true;
      // A key that leads to something not yet loaded runs the clean-up below, before the next is played.
      while (!stopped) {
        const event = kept.current.shift();
        if (!event) break;
        play(event);
      }
      playing.current = false;
    });
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [status]);
}

function play({ key, code, shiftKey, ctrlKey, metaKey }: KeyboardEvent) {
  const init = { key, code, shiftKey, ctrlKey, metaKey, bubbles: true, cancelable: true };
  const untaken = flushSync(() => document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', init)));
  const field = document.activeElement;
  if (!untaken || !(field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)) return;
  const { selectionStart: start, selectionEnd: end } = field;
  if (start === null || end === null) return;

  // An event made by a script types nothing by itself.
  if (key === 'Backspace') field.setRangeText('', start === end ? Math.max(start - 1, 0) : start, end, 'end');
  else if (key === 'Enter' || key.length === 1)
    field.setRangeText(key === 'Enter' ? '\n' : key, start, end, 'end');
  flushSync(() => field.dispatchEvent(new Event('input', { bubbles: true })));
}
