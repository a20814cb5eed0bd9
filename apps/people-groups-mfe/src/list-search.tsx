import { Muted, SearchBox } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './list-search.module.css';

interface ListSearchProps {
  label: string;
  /** What is listed, in the plural. */
  noun: string;
  search: { text: string; setText: (text: string) => void };
  found: number | null | undefined;
  total: number;
}

export function ListSearch({ label, noun, search, found, total }: ListSearchProps): ReactNode {
  return (
    <div className={styles.bar}>
      <SearchBox label={label} value={search.text} onChange={search.setText} />
      <div role="status">
        {typeof found === 'number' && (
          <Muted>{`${found.toLocaleString('en')} of ${total.toLocaleString('en')} ${noun} found`}</Muted>
        )}
      </div>
    </div>
  );
}
