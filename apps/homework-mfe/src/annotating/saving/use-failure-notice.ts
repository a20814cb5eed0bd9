import { useShell } from '@chalkpost/shell-contract';
import { useEffect, useRef } from 'react';

/** Reports a failure to save that comes after the teacher has moved on, when nothing on screen would show it. */
export function useFailureNotice(what: string): (error: Error) => void {
  const { notify } = useShell();
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  return (error) => {
    if (isShown.current) return;
    notify({
      tone: 'error',
      message: `${what} for an earlier student was not saved. Go back to them to try again. ${error.message}`,
    });
  };
}
