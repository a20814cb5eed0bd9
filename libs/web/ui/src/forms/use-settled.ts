import { useEffect, useState } from 'react';

/** The text once typing has paused, or nothing if it is blank. */
export function useSettled(text: string): string | undefined {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), 200);
    return () => clearTimeout(timer);
  }, [text]);
  return settled.trim() || undefined;
}
