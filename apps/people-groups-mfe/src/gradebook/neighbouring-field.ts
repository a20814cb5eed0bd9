export type Direction = 'up' | 'down' | 'left' | 'right';

/** The nearest field of the same table in that direction. Cells without one are passed over. */
export function neighbour(field: HTMLElement, direction: Direction): HTMLInputElement | undefined {
  const cell = field.closest('td');
  if (!cell) return undefined;
  const line =
    direction === 'up' || direction === 'down'
      ? [...(cell.closest('tbody')?.rows ?? [])].map((row) => row.cells[cell.cellIndex])
      : [...(cell.closest('tr')?.cells ?? [])];
  const fields = line.flatMap((each) => each?.querySelector('input') ?? []);
  const step = direction === 'up' || direction === 'left' ? -1 : 1;
  return fields[fields.findIndex((each) => each === field) + step];
}
