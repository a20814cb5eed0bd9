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
  undo: (() => void) | undefined;
  /** What the last change did. */
  summary: string | undefined;
}

/** Saves typed scores one after another, so that the teacher never waits and the last one typed wins. */
export function useScoreEntry(): ScoreEntry {
  const client = useQueryClient();
  const [entries, setEntries] = useState<Record<string, Entry | undefined>>({});
  const [done, setDone] = useState<Saved[]>([]);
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

  async function inTurn(save: () => Promise<Saved>) {
    const turn = queue.current.then(async () => {
      const saved = await save();
      unshown.set(cellKey(saved.cell), saved);
      return saved;
    });
    queue.current = turn.catch(() => undefined);
    const saved = await turn;
    setSummary(saved.summary);
    if (saved.undo) setDone((before) => [...before.slice(1 - MOST_UNDOS), saved]);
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
        void client.invalidateQueries();
      },
    );
    return true;
  }

  const last = done.at(-1);
  function undo() {
    if (!last?.undo) return;
    setDone(done.slice(0, -1));
    inTurn(last.undo).catch((error: Error) => {
      setSummary(`Not undone for ${last.cell.name}. ${error.message}`);
      if (!(error instanceof ChangedMeanwhile)) setDone((before) => [...before, last]);
    });
  }

  return {
    entryOf: (cell) => entries[cellKey(cell)],
    enter,
    drop: (cell) => put(cell, undefined),
    undo: last && undo,
    summary,
  };
}
