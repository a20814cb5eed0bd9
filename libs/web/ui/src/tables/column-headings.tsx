import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './data-table.module.css';

export interface Sort<Key extends string = string> {
  key: Key;
  direction: 'asc' | 'desc';
}

export interface Column<Row> {
  key: string;
  heading: string;
  cell: (row: Row) => ReactNode;
  /** With `desc`, the first click sorts from the largest or newest. */
  sortable?: boolean | 'desc';
  /** `end` is for figures. On a phone, they get their heading in front. */
  align?: 'start' | 'end';
  /** Left out where the window is narrow. */
  wideOnly?: boolean;
  /** Holds the row's menu or buttons. Its heading is there only for screen readers. */
  controls?: boolean;
}

interface HeadingProps<Row> {
  column: Column<Row>;
  sort?: Sort;
  onSort?: (sort: Sort) => void;
}

export function ColumnHeading<Row>({ column, sort, onSort }: HeadingProps<Row>): ReactNode {
  const { key, heading, sortable } = column;
  const current = sort?.key === key ? sort.direction : undefined;
  const first = sortable === 'desc' ? 'desc' : 'asc';
  const Arrow = (current ?? first) === 'asc' ? ArrowUp : ArrowDown;
  const direction = current ? ({ asc: 'desc', desc: 'asc' } as const)[current] : first;
  return (
    <th
      scope="col"
      aria-sort={current && ({ asc: 'ascending', desc: 'descending' } as const)[current]}
      {...cellLook(column)}
    >
      {sortable && onSort ? (
        <button type="button" className={styles.sorter} onClick={() => onSort({ key, direction })}>
          {heading}
          <Arrow size={12} />
        </button>
      ) : (
        <span className={styles.plainHeading}>{heading}</span>
      )}
    </th>
  );
}

export function cellLook<Row>({ align, wideOnly, controls }: Column<Row>): Record<string, unknown> {
  return {
    'data-align': align,
    'data-wide-only': wideOnly || undefined,
    'data-controls': controls || undefined,
  };
}
