import { useEffect, useEffectEvent } from 'react';

/** Ctrl+Enter. It listens on the window, since the focus leaves the form when the button that had it goes away. */
export function SendKey({ onPress }: { onPress: () => void }): null {
  const onKeyDown = useEffectEvent(({ key, ctrlKey, metaKey, repeat, target }: KeyboardEvent) => {
    if (key !== 'Enter' || !(ctrlKey || metaKey) || repeat || !(target instanceof Element)) return;
    const isOnPage = target === document.body || target.closest('main');
    if (isOnPage && !target.closest('a') && !document.querySelector('[aria-modal]')) onPress();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return null;
}
