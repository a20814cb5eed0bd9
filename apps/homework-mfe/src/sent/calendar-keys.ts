import type { KeyboardEvent } from 'react';

/** The arrows go from day to day as they lie on the screen: in weeks, or in the one column of the agenda. */
export function moveAmongDays(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const grid = event.currentTarget;
  const perRow = getComputedStyle(grid).display === 'block' ? 1 : 7;
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -perRow,
    ArrowDown: perRow,
  };
  const step = steps[event.key];
  if (!step) return;
  const days = [...grid.querySelectorAll('[data-day]')].filter(
    (day) => getComputedStyle(day).display !== 'none',
  );
  const target = days[days.findIndex((day) => day.contains(event.target as Node)) + step];
  if (!target) return;
  event.preventDefault();
  target.querySelector('a')?.focus();
}
