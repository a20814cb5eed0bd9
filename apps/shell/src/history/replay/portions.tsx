import { Button, EmptyState, List } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import styles from './replay.module.css';

interface PortionsProps<Item> {
  label: string;
  items: Item[];
  empty: string;
  children: (item: Item) => ReactNode;
}

const firstPortion = 10;
const portion = 100;

/** A list that is all here, and may be too long to draw at once. */
export function Portions<Item>({ label, items, empty, children }: PortionsProps<Item>): ReactNode {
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
