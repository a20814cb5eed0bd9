import { Tabs as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import styles from './tabs.module.css';

interface TabsProps<Value extends string> {
  label: string;
  tabs: [value: Value, title: string][];
  value: Value;
  onChange: (value: Value) => void;
  /** What the chosen tab shows. */
  children: ReactNode;
}

export function Tabs<Value extends string>(props: TabsProps<Value>): ReactNode {
  const { label, tabs, value, onChange, children } = props;
  return (
    <Primitive.Root value={value} activationMode="manual" onValueChange={(to) => onChange(to as Value)}>
      <Primitive.List className={styles.list} aria-label={label}>
        {tabs.map(([tab, title]) => (
          <Primitive.Trigger key={tab} value={tab} className={styles.tab}>
            {title}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      <Primitive.Content value={value} tabIndex={-1} className={styles.panel}>
        {children}
      </Primitive.Content>
    </Primitive.Root>
  );
}
