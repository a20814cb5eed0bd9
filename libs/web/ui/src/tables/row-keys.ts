import type { KeyboardEvent } from 'react';
import type { Selection } from './use-selection';

const steps: Record<string, number> = { arrowdown: 1, j: 1, arrowup: -1, k: -1 };

interface Rows {
  /** One for each child of the element that hears the key. */
  ids: string[];
  selection?: Selection;
  open?: (index: number) => void;
}

/** Arrows or J and K move, and with Shift extend the selection. X selects, Escape clears, and Enter opens. */
export function onRowKey(event: KeyboardEvent, { ids, selection, open }: Rows): void {
  const target = event.target as HTMLElement;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target.closest('input:not([type="checkbox"]), select, textarea, [role="menu"]')) return;
  const rows = [...event.currentTarget.children];
  const index = rows.findIndex((row) => row.contains(target));
  const here = ids[index];
  if (here === undefined) return;

  const key = event.key.toLowerCase();
  if (key === 'escape') selection?.clear();
  if (key === 'x') selection?.set(here, !selection.has(here), event.shiftKey);
  if (key === 'enter' && target.matches('input')) open?.(index);

  const step = steps[key];
  const next = step && ids[index + step];
  if (!step || !next) return;
  event.preventDefault();
  rows[index + step]?.querySelector<HTMLElement>('input, a, button')?.focus();
  if (!event.shiftKey || !selection) return;
  const isGoingBack = selection.has(here) && selection.has(next);
  selection.set(here, !isGoingBack);
  selection.set(next, true);
}
