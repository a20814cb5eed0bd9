import { useId, type MouseEvent, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { cellLook, ColumnHeading, type Column, type Sort } from './column-headings';
import styles from './data-table.module.css';
import { onRowKey } from './row-keys';
import { Tick, TickAll } from './tick';
import type { Selection } from './use-selection';

interface DataTableProps<Row> {
  label: string;
  rows: Row[];
  rowKey: (row: Row) => string;
  /** The first one names the row. With `rowTo` it becomes the row's link, so it must not hold a link itself. */
  columns: Column<Row>[];
  selection?: Selection;
  /** For "Select …", where the first cell says more than the name. */
  rowName?: (row: Row) => string;
  sort?: Sort;
  onSort?: (sort: Sort) => void;
  /** The address that a row opens. */
  rowTo?: (row: Row) => string;
  /** Has no frame of its own, for use inside a card. */
  flush?: boolean;
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { label, rows, rowKey, columns, selection, rowName, sort, onSort, rowTo, flush } = props;
  const [first, ...others] = columns;
  const navigate = useNavigate();
  const tableId = useId();
  const open = (row: Row | undefined) => void (row && rowTo && navigate(rowTo(row)));

  function onRowClick(event: MouseEvent, row: Row) {
    const target = event.target as HTMLElement;
    // React also passes on the clicks in a dialog that a cell has opened elsewhere in the document.
    if (!event.currentTarget.contains(target)) return;
    if (target.closest('a, button, input, label, select, [role="menu"], [aria-modal]')) return;
    const id = rowKey(row);
    // While rows are selected, a click that just misses a box must not leave the page.
    if (selection && (event.shiftKey || selection.ids.length > 0 || target.closest('[data-tick]')))
      selection.set(id, !selection.has(id), event.shiftKey);
    // The first click of a double click may have closed a notice or a dialog that covered this row.
    else if (event.detail < 2 && !getSelection()?.toString()) open(row);
  }

  return (
    <div className={styles.frame} data-flush={flush || undefined}>
      <table className={styles.table} aria-label={label} data-selectable={selection && true}>
        <thead>
          <tr>
            {selection && (
              <td data-tick>
                <TickAll selection={selection} />
              </td>
            )}
            {columns.map((column) => (
              <ColumnHeading key={column.key} column={column} sort={sort} onSort={onSort} />
            ))}
          </tr>
        </thead>
        <tbody
          onKeyDown={(event) =>
            onRowKey(event, { ids: rows.map(rowKey), selection, open: (index) => open(rows[index]) })
          }
          // Shift-click would otherwise select the text between the two rows.
          onMouseDown={(event) => selection && event.shiftKey && event.preventDefault()}
        >
          {rows.map((row, index) => {
            const id = rowKey(row);
            const elementId = `${tableId}-${index}`;
            return (
              <tr
                key={id}
                data-selected={selection?.has(id) || undefined}
                data-opens={rowTo && true}
                onClick={(event) => onRowClick(event, row)}
              >
                {selection && (
                  <td data-tick>
                    <Tick selection={selection} id={id} name={rowName?.(row) ?? { elementId }} />
                  </td>
                )}
                <th scope="row" id={elementId}>
                  {rowTo ? <Link to={rowTo(row)}>{first?.cell(row)}</Link> : first?.cell(row)}
                </th>
                {others.map((column) => (
                  <td key={column.key} data-heading={column.heading} {...cellLook(column)}>
                    {column.cell(row)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
