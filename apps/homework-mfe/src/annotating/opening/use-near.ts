import { useEffect, useState, type RefObject } from 'react';

/** Whether an element is on screen, or within a screen's height of it. */
export function useNear(element: RefObject<Element | null>): boolean {
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    if (!element.current || typeof IntersectionObserver === 'undefined') return;
    // `scrollMargin` reaches beyond a pane that scrolls, where `rootMargin` does not.
    const margins = { rootMargin: '100% 0px', scrollMargin: '100% 0px' };
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.at(-1)?.isIntersecting ?? false),
      margins,
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return isNear;
}
