import { Fragment, type ReactNode } from 'react';
import styles from './particulars.module.css';

export function Particulars({ items }: { items: [term: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.particulars}>
      {items.map(([term, value]) => (
        <Fragment key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
