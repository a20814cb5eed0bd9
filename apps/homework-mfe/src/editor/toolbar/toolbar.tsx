import { IconButton } from '@chalkpost/ui';
import { useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import styles from './toolbar.module.css';

const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * One stop for the Tab key, and the arrow keys move between its buttons. Radix has such a toolbar, but its
 * 10 kB would take the form past its budget.
 */
export function Toolbar({ buttons }: { buttons: ComponentProps<typeof IconButton>[] }): ReactNode {
  const [current, setCurrent] = useState(0);

  function move({ key, currentTarget }: KeyboardEvent) {
    const step = steps[key];
    if (step) [...currentTarget.querySelectorAll('button')].at((current + step) % buttons.length)?.focus();
  }

  return (
    <div role="toolbar" aria-label="Formatting" className={styles.toolbar} onKeyDown={move}>
      {buttons.map((button, place) => (
        <IconButton
          key={button.label}
          {...button}
          tabIndex={place === current ? 0 : -1}
          onFocus={() => setCurrent(place)}
        />
      ))}
    </div>
  );
}
