import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useDesk } from '../desk-context';

interface FieldDraft {
  text: string;
  error?: { message: string };
  /** It differs from what was last saved. */
  dirty: boolean;
  /** What was saved elsewhere while the teacher typed. */
  savedElsewhere?: string;
  type: (text: string) => void;
  /** Saves it, and goes on showing it as it was typed. False if it is not valid. */
  commit: () => boolean;
  /** Saves it, and shows what is saved from then on. */
  finish: () => boolean;
}

/** What is typed into a field that saves itself. `save` returns why it will not take the text, if so. */
export function useFieldDraft(saved: string, save: (text: string) => string | undefined): FieldDraft {
  const { register } = useDesk().typing;
  const [draft, setDraft] = useState<{ text: string; base: string; fault?: string }>();
  const dirty = draft !== undefined && draft.text.trim() !== draft.base;
  // Enter, the blur that follows it and unmounting can all come before the next render.
  const unsaved = useRef<string>(undefined);

  function commit() {
    const text = unsaved.current;
    if (text === undefined) return true;
    const fault = text.trim() === saved ? undefined : save(text.trim());
    if (!fault) unsaved.current = undefined;
    setDraft((now) => now && (fault ? { ...now, fault } : { text: now.text, base: text.trim() }));
    return !fault;
  }

  const flush = useEffectEvent(commit);
  // The very next key may be the one that returns the work, so this cannot wait for a passive effect.
  useLayoutEffect(() => (dirty ? register(() => flush()) : undefined), [dirty, register]);
  useEffect(() => () => void flush(), []);

  return {
    text: draft?.text ?? saved,
    error: draft?.fault ? { message: draft.fault } : undefined,
    dirty,
    savedElsewhere: dirty && saved && saved !== draft.base ? saved : undefined,
    type(text) {
      const base = draft?.base ?? saved;
      unsaved.current = text.trim() === base ? undefined : text;
      setDraft({ text, base });
    },
    commit,
    finish() {
      const valid = commit();
      if (valid) setDraft(undefined);
      return valid;
    },
  };
}
