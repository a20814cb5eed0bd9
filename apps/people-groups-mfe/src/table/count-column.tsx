import { formatCount } from '@chalkpost/contract';
import { Badge, Muted, type Column, type Tone } from '@chalkpost/ui';

/** A zero is dimmed, and with `tone` any other count stands out. */
export function countColumn<Row>(
  key: string,
  heading: string,
  countOf: (row: Row) => number,
  tone?: Tone,
): Column<Row> {
  function cell(row: Row) {
    const count = countOf(row);
    if (count === 0) return <Muted>0</Muted>;
    return tone ? <Badge tone={tone}>{formatCount(count)}</Badge> : formatCount(count);
  }
  return { key, heading, cell, sortable: 'desc', align: 'end' };
}
