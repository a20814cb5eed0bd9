import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';

/** Leaves the page of something that has just been deleted or merged, unless the teacher has left already. */
export function useLeave(): (to: string) => void {
  const navigate = useNavigate();
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  return (to) => void (isShown.current && navigate(to, { replace: true }));
}
