import { useRef, useState } from 'react';

export interface Selection {
  /** The selected ids, in the list's order. */
  ids: string[];
  /** Every listed row is selected. */
  isAll: boolean;
  has: (id: string) => boolean;
  /** With `range`, also all between it and the one that was set last. */
  set: (id: string, on: boolean, range?: boolean) => void;
  replace: (ids: string[]) => void;
  /** Selects these, even those that are on pages not loaded yet. */
  reach: (ids: string[]) => void;
  toggleAll: () => void;
  clear: () => void;
}

const none: ReadonlySet<string> = new Set();

/**
 * A row that leaves the list no longer counts as selected, so that nothing is done to it unseen.
 * A new `scope`, such as another filter, starts a new selection.
 */
export function useSelection(listed: string[], scope = ''): Selection {
  const [state, setState] = useState({ scope, chosen: none, unloaded: none });
  if (state.scope !== scope) setState({ scope, chosen: none, unloaded: none });
  const anchor = useRef<string>(undefined);
  const selected = new Set([...listed, ...state.unloaded].filter((id) => state.chosen.has(id)));
  const isAll = listed.length > 0 && listed.every((id) => selected.has(id));

  function set(id: string, on: boolean, range = false) {
    const to = listed.indexOf(id);
    const from =
      range && anchor.current && listed.includes(anchor.current) ? listed.indexOf(anchor.current) : to;
    const span = new Set(listed.slice(Math.min(from, to), Math.max(from, to) + 1));
    anchor.current = id;
    setState((before) => ({
      ...before,
      chosen: new Set(on ? [...before.chosen, ...span] : [...before.chosen].filter((one) => !span.has(one))),
    }));
  }

  function reach(ids: string[]) {
    const loaded = new Set(listed);
    setState({ scope, chosen: new Set(ids), unloaded: new Set(ids.filter((id) => !loaded.has(id))) });
  }

  const replace = (ids: string[]) => setState({ scope, chosen: new Set(ids), unloaded: none });
  return {
    ids: [...selected],
    isAll,
    has: (id) => selected.has(id),
    set,
    replace,
    reach,
    toggleAll: () => replace(isAll ? [] : listed),
    clear: () => replace([]),
  };
}
