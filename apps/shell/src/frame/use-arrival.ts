import { useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

/** Does for a new page what a page load would: starts at the top, and moves the focus there. */
export function useArrival(): void {
  const { pathname } = useLocation();
  const wentBack = useNavigationType() === NavigationType.Pop;
  const lastPage = useRef(pathname);
  useEffect(() => {
    // An overlay is also an entry in the history, but leaves the page under it where it was.
    if (lastPage.current === pathname) return;
    lastPage.current = pathname;
    if (!wentBack) scrollTo(0, 0);
    if (!document.activeElement?.closest('main, [aria-modal]')) focusContent();
  }, [pathname, wentBack]);
}

export function focusContent(): void {
  document.getElementById('content')?.focus({ preventScroll: true });
}
