import { useCallback, useEffect, useEffectEvent, useState } from 'react';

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
  const [fields, setFields] = useState<Flush[]>([]);
  const register = useCallback((field: Flush) => {
    setFields((all) => [...all, field]);
    return () => setFields((all) => all.filter((other) => other !== field));
  }, []);
  const flush = () => fields.map((field) => field()).every(Boolean);

  const onLeaving = useEffectEvent((event: Event) => {
    if (fields.length === 0) return;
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

  return { active: fields.length > 0, register, flush };
}
