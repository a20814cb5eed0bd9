import { Toolbar as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { IconButton } from './button';
import styles from './toolbar.module.css';

/** One stop for the Tab key. The arrow keys move between its buttons. */
export function Toolbar({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Primitive.Root className={styles.toolbar} aria-label={label}>
      {children}
    </Primitive.Root>
  );
}

export function ToolbarButton(props: ComponentProps<typeof IconButton>): ReactNode {
  return (
    <Primitive.Button asChild>
      <IconButton {...props} />
    </Primitive.Button>
  );
}
