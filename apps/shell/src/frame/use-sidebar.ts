import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';

const cookie = 'sidebar_state';
const sevenDays = 7 * 24 * 60 * 60;
const phone = matchMedia('(width < 768px)');

interface Sidebar {
  narrow: boolean;
  open: boolean;
  toggle: () => void;
}

/** On a wide screen the sidebar collapses and remembers it. On a narrow one it is a drawer that starts shut. */
export function useSidebar(): Sidebar {
  const narrow = useSyncExternalStore(watchWidth, () => phone.matches);
  const [expanded, setExpanded] = useState(() => !document.cookie.split('; ').includes(`${cookie}=false`));
  const [drawerOpen, setDrawerOpen] = useState(false);

  function toggle() {
    if (narrow) return setDrawerOpen(!drawerOpen);
    remember(!expanded);
    setExpanded(!expanded);
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    // In the editor, the same keys make text bold.
    if (event.key.toLowerCase() !== 'b' || event.defaultPrevented) return;
    event.preventDefault();
    toggle();
  });

  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return { narrow, open: narrow ? drawerOpen : expanded, toggle };
}

function remember(expanded: boolean) {
  document.cookie = `${cookie}=${expanded}; path=/; max-age=${sevenDays}; samesite=lax`;
}

function watchWidth(onChange: () => void) {
  phone.addEventListener('change', onChange);
  return () => phone.removeEventListener('change', onChange);
}
