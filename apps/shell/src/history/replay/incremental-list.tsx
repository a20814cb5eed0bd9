import { Button, EmptyState, List } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import styles from './replay.module.css';

interface IncrementalListProps<Item> {
  label: string;
  items: Item[];
  empty: string;
  children: (item: Item) => ReactNode;
}

const firstPortion = 10;
const portion = 100;

/** A list that is fully loaded, but may be too long to render at once. */
export function IncrementalList<Item>({
  label,
  items,
  empty,
  children,
}: IncrementalListProps<Item>): ReactNode {
  const [shown, setShown] = useState(firstPortion);
  if (items.length === 0) return <EmptyState title={empty} />;
  return (
    <>
      <List label={label}>{items.slice(0, shown).map(children)}</List>
      {items.length > shown && (
        <div className={styles.more}>
          <Button size="small" onClick={() => setShown(shown + portion)}>
            Show more ({(items.length - shown).toLocaleString('en')} left)
          </Button>
        </div>
      )}
    </>
  );
}
