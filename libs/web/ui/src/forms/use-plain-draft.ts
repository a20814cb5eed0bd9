import { useEffect, useState } from 'react';
import { draftOf, restoredFrom } from '../editing/edit';
import { KeptDraft } from './kept-draft';
import { useDraftName } from './use-draft-name';

export interface PlainDraft<Values> {
  subject: string;
  /** What the form was opened with. */
  base: Values;
  values: Values;
  restored: boolean;
  change: (values: Values) => void;
  discard: () => void;
}

/**
 * A draft that is stored as `useDraft` stores its own, so that either can take over from the other. It is for a
 * first screen with no room for react-hook-form's 14 kB.
 */
export function usePlainDraft<Values extends object>(subject: string, given: Values): PlainDraft<Values> {
  const storageName = useDraftName(subject);
  const [{ kept, base }] = useState(() => ({ kept: new KeptDraft(storageName), base: given }));
  const [state, setState] = useState(() => {
    const found = restoredFrom(kept.found, base);
    return { values: found?.mine ?? base, restored: found !== undefined };
  });
  useEffect(() => kept.guard(), [kept]);

  function change(values: Values) {
    kept.keep(draftOf({ base, mine: values }));
    setState(({ restored }) => ({ values, restored }));
  }

  function discard() {
    kept.keep();
    setState({ values: base, restored: false });
  }

  return { subject, base, ...state, change, discard };
}
