import type { Submission } from '@chalkpost/api-client';
import { useRef, useState } from 'react';
import { workKey } from '../actions/work';

export interface Selection {
  selected: Submission[];
  has: (item: Submission) => boolean;
  /** With `range`, also all between it and the one that was set last. */
  set: (item: Submission, on: boolean, range?: boolean) => void;
  replace: (items: Submission[]) => void;
}

/** A newer hand-in takes its row out of the selection, so that nothing is done to it unseen. */
function keyOf(item: Submission) {
  return `${workKey(item)}:${item.submittedAt}`;
}

/** Only rows that are listed count as selected. */
export function useSelection(listed: Submission[]): Selection {
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  const anchor = useRef<string>(undefined);
  const has = (item: Submission) => keys.has(keyOf(item));

  function set(item: Submission, on: boolean, range = false) {
    const all = listed.map(keyOf);
    const to = all.indexOf(keyOf(item));
    const from = range && anchor.current && all.includes(anchor.current) ? all.indexOf(anchor.current) : to;
    const span = all.slice(Math.min(from, to), Math.max(from, to) + 1);
    anchor.current = keyOf(item);
    setKeys(
      (before) => new Set(on ? [...before, ...span] : [...before].filter((key) => !span.includes(key))),
    );
  }

  return { selected: listed.filter(has), has, set, replace: (items) => setKeys(new Set(items.map(keyOf))) };
}
