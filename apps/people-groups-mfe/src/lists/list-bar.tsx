import { formatCount } from '@chalkpost/contract';
import { Button, Muted, SearchBox, SelectField, ViewSwitch } from '@chalkpost/ui';
import { Archive, LayoutGrid, Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './list-bar.module.css';
import type { ListChoices, Sorts } from './use-list-choices';

export const views = ['cards', 'table'] as const;

interface ListBarProps {
  choices: ListChoices;
  /** Without it, there is no search box. */
  searchLabel: string | undefined;
  /** What is listed, in the plural. */
  noun: string;
  found: number | null | undefined;
  total: number;
  /** For cards, which have no headings to sort by. */
  sorts?: Sorts<string>;
  /** Of the view that is remembered. A list that has one also leads to the archived. */
  viewName?: string;
  /** Further filters. */
  children?: ReactNode;
}

export function ListBar(props: ListBarProps): ReactNode {
  const { choices, searchLabel, noun, found, total, sorts, viewName, children } = props;
  const { search, archived, owing, sort, choose } = choices;
  return (
    <div className={styles.bar}>
      <div className={styles.filters}>
        {searchLabel && <SearchBox label={searchLabel} value={search.text} onChange={search.setText} />}
        {!archived && children}
        {!archived && (
          <SelectField
            label="Filter by what is owed"
            unlabelled
            optional
            value={owing ?? ''}
            onChange={({ target }) => choose({ owing: target.value })}
          >
            <option value="">Owing or not</option>
            <option value="owed">Owing work</option>
            <option value="overdue">With overdue work</option>
          </SelectField>
        )}
        {sorts && (
          <SelectField
            label="Sort by"
            unlabelled
            optional
            value={sort.key}
            onChange={({ target: { value } }) =>
              choices.sortBy({ key: value, direction: sorts[value]?.[1] ?? 'asc' })
            }
          >
            {Object.entries(sorts).map(([key, [label]]) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
          </SelectField>
        )}
      </div>
      <div className={styles.summary}>
        <div role="status">
          {typeof found === 'number' && (
            <Muted>{`${formatCount(found)} of ${formatCount(total)} ${archived ? 'archived ' : ''}${noun} found`}</Muted>
          )}
        </div>
        {choices.isFiltered && (
          <Button size="small" variant="ghost" onClick={choices.clear}>
            Clear Filters
          </Button>
        )}
        {viewName && (
          <div className={styles.views}>
            <Button
              size="small"
              variant="ghost"
              icon={Archive}
              aria-pressed={archived}
              onClick={() => choose({ archived: archived ? '' : 'true' })}
            >
              Archived
            </Button>
            <ViewSwitch
              name={viewName}
              options={{
                cards: { label: 'Cards', icon: LayoutGrid },
                table: { label: 'Table', icon: Rows3 },
              }}
            />
          </div>
        )}
      </div>
    </div>
  );
}
