import { useEffect, useEffectEvent } from 'react';

/** By a key's name, such as `j`, `Shift+r` or `Ctrl+z`. An action that returns `'type'` leaves the key to what now has the focus. */
export type Keys = Record<string, (() => unknown) | undefined | false | ''>;

const ownersOfKeys =
  'textarea, input:not([type=checkbox]), select, audio, video, [contenteditable], [role=menu], [role=slider]';

const movingKeys = /^(Arrow\w+|j|k)$/;

export function useKeys(keys: Keys): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const name = shortcutOf(event);
    const action = name && keys[name];
    // A key that is held down may move the cursor, but must not mark one row after another.
    if (!action || (event.repeat && !onlyMoves(name))) return;
    if (action() !== 'type') event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

export function onlyMoves(shortcut: string): boolean {
  return movingKeys.test(shortcut);
}

/** Nothing, if the key belongs to a field or a dialog. */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  const { key, code, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (event.defaultPrevented || altKey || document.querySelector('[aria-modal]')) return undefined;
  // Ctrl+Enter types nothing, so it also works from a field, unless that has a form of its own to submit.
  const owners = key === 'Enter' && (ctrlKey || metaKey) ? 'form' : ownersOfKeys;
  if (target instanceof Element && target.closest(owners)) return undefined;
  const name = key.length === 1 ? key.toLowerCase() : key;
  if (ctrlKey || metaKey) return shiftKey ? undefined : `Ctrl+${name}`;
  // French keyboards have their digits on Shift. So a digit counts as plain, and its key's other sign as shifted.
  if (/^[\d?]$/.test(key)) return key;
  if (code.startsWith('Digit')) return `Shift+${code.slice(-1)}`;
  return shiftKey ? `Shift+${name}` : name;
}
