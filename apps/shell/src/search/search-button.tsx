import { unreachable } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import styles from './search-button.module.css';

/** Opens the palette, also by Ctrl+K. This file is on every first screen, so all else is in the palette's own script. */
export function SearchButton(): ReactNode {
  const { notify } = useShell();
  const [palette, setPalette] = useState<ReactNode>();
  /** The keys pressed since the palette was asked for, until its field has the focus. */
  const typedAhead = useRef<KeyboardEvent[]>(undefined);

  function takeKeys() {
    const keys = typedAhead.current ?? [];
    typedAhead.current = undefined;
    return keys;
  }

  function close() {
    takeKeys();
    setPalette(undefined);
  }

  function open() {
    typedAhead.current ??= [];
    import('./palette').then(
      ({ Palette }) => typedAhead.current && setPalette(<Palette takeKeys={takeKeys} onClose={close} />),
      () => {
        close();
        notify({ tone: 'error', message: unreachable });
      },
    );
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if ((event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && /^k$/i.test(event.key)) {
      if (!event.repeat) (palette ? close : open)();
    } else if (!typedAhead.current) return;
    else if (event.key === 'Escape') close();
    else typedAhead.current.push(event);
    event.preventDefault();
    event.stopImmediatePropagation();
  });

  useEffect(() => {
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);

  return (
    <>
      <button
        type="button"
        className={styles.search}
        aria-label="Search"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={open}
      >
        <Search size={16} />
        <span>Search</span>
        <kbd>{navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K'}</kbd>
      </button>
      {palette}
    </>
  );
}
