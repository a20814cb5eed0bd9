import { useLayoutEffect } from 'react';
import { useShell } from './shell-context';

/** Gives the page the whole window for as long as the caller is mounted. The page must offer a way out. */
export function useFullScreen(): void {
  const { setFullScreen } = useShell();
  useLayoutEffect(() => {
    setFullScreen(true);
    return () => setFullScreen(false);
  }, [setFullScreen]);
}
