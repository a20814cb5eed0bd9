import { scoreFault } from '@chalkpost/contract';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { cellKey, ChangedMeanwhile, saveScore, type Cell, type Saved, type Seen } from './score-requests';

const MOST_UNDOS = 100;

/** A score that has been typed, and that the gradebook does not show yet. */
export interface Entry {
  text: string;
  /** Why it was not saved. */
  fault?: string;
  /** What the fault has shown the teacher, so that a second try replaces it. */
  seen?: Seen;
}

export interface ScoreEntry {
  entryOf: (cell: Cell) => Entry | undefined;
  /** False if the text is no score. */
  enter: (cell: Cell, text: string, seen: Seen, maxScore: number | null) => boolean;
  drop: (cell: Cell) => void;
  canUndo: boolean;
  undo: () => void;
  /** What the last change did. */
  summary: string | undefined;
}

/** Saves typed scores one after another, so that the teacher never waits and the last one typed wins. */
export function useScoreEntry(): ScoreEntry {
  const client = useQueryClient();
  const [entries, setEntries] = useState<Record<string, Entry | undefined>>({});
  const done = useRef<Saved[]>([]);
  const [canUndo, setCanUndo] = useState(false);
  const [summary, setSummary] = useState<string>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  // The grid lags behind what this tab has saved, which must not look like a change in another tab.
  const [unshown] = useState(() => new Map<string, Saved>());

  const isUnsaved = Object.values(entries).some(Boolean);
  useEffect(() => {
    if (!isUnsaved) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isUnsaved]);

  function put(cell: Cell, entry: Entry | undefined, inPlaceOf?: Entry) {
    const key = cellKey(cell);
    setEntries((all) => (inPlaceOf && all[key] !== inPlaceOf ? all : { ...all, [key]: entry }));
  }

  async function inTurn(save: () => Promise<Saved | undefined>) {
    const turn = queue.current.then(async () => {
      const saved = await save();
      if (saved) unshown.set(cellKey(saved.cell), saved);
      if (saved?.undo) done.current = [...done.current.slice(1 - MOST_UNDOS), saved];
      setCanUndo(done.current.length > 0);
      return saved;
    });
    queue.current = turn.catch(() => undefined);
    const saved = await turn;
    if (!saved) return;
    setSummary(saved.summary);
    await client.invalidateQueries();
    if (unshown.get(cellKey(saved.cell)) === saved) unshown.delete(cellKey(saved.cell));
  }

  function enter(cell: Cell, text: string, seen: Seen, maxScore: number | null) {
    const entry = { text, fault: scoreFault(text, maxScore) };
    put(cell, entry);
    if (entry.fault) return false;
    const own = () => unshown.get(cellKey(cell)) ?? seen;
    inTurn(() => saveScore(cell, text, { ...seen, score: own().score })).then(
      () => put(cell, undefined, entry),
      (error: Error) => {
        const failed =
          error instanceof ChangedMeanwhile
            ? { fault: `${error.message} Enter replaces that, and Escape keeps it.`, seen: error.now }
            : { fault: `Not saved. ${error.message}` };
        put(cell, { text, ...failed }, entry);
        // By now the cell may have scrolled out of sight.
        setSummary(`Not saved for ${cell.name}.`);
        void client.invalidateQueries();
      },
    );
    return true;
  }

  /** It picks the last score only when its turn comes, since that one may still be on its way. */
  async function undoLast() {
    const last = done.current.pop();
    return last?.undo?.().catch((error: Error) => {
      setSummary(`Not undone for ${last.cell.name}. ${error.message}`);
      if (!(error instanceof ChangedMeanwhile)) done.current.push(last);
      return undefined;
    });
  }

  return {
    entryOf: (cell) => entries[cellKey(cell)],
    enter,
    drop: (cell) => put(cell, undefined),
    canUndo,
    undo: () => void inTurn(undoLast),
    summary,
  };
}
