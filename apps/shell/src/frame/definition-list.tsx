import { Fragment, type ReactNode } from 'react';
import styles from './definition-list.module.css';

export function DefinitionList({ items }: { items: [term: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.list}>
      {items.map(([term, value]) => (
        <Fragment key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
