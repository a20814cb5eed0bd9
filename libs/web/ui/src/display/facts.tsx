import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './text.module.css';

/** A line of small facts, each with its icon. */
export function Facts({ items }: { items: [icon: LucideIcon, text: string][] }): ReactNode {
  return (
    <div className={styles.facts}>
      {items.map(([Icon, text]) => (
        <span key={text}>
          <Icon size={14} />
          {text}
        </span>
      ))}
    </div>
  );
}
