import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';

/** Puts what a field holds into the queue. False if that is not valid, which the field then says. */
type Flush = () => boolean;

/** The fields that hold text which is not in the queue yet. */
export interface Typing {
  active: boolean;
  /** Returns how to take the field off the list. */
  register: (flush: Flush) => () => void;
  flush: Flush;
}

export function useTyping(): Typing {
  const fields = useRef(new Set<Flush>());
  const [active, setActive] = useState(false);
  const register = useCallback((field: Flush) => {
    fields.current.add(field);
    setActive(true);
    return () => {
      fields.current.delete(field);
      setActive(fields.current.size > 0);
    };
  }, []);
  const flush = () => [...fields.current].map((field) => field()).every(Boolean);

  const onLeaving = useEffectEvent((event: Event) => {
    if (!active) return;
    flush();
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: Event) => onLeaving(event);
    addEventListener('beforeunload', listener);
    // A phone may close a tab in the background without any further event.
    document.addEventListener('visibilitychange', listener);
    return () => {
      removeEventListener('beforeunload', listener);
      document.removeEventListener('visibilitychange', listener);
    };
  }, []);

  return { active, register, flush };
}
