import { Square, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './review.module.css';

/** `ticked` is missing where nobody has had the list yet. */
export function Checklist({ items }: { items: { text: string; ticked?: boolean }[] }): ReactNode {
  return (
    items.length > 0 && (
      <ul className={styles.checklist} aria-label="Checklist">
        {items.map(({ text, ticked }, place) => {
          const Box = ticked ? SquareCheck : Square;
          const named = ticked !== undefined && {
            role: 'img',
            'aria-label': ticked ? 'Ticked' : 'Not ticked',
          };
          return (
            <li key={place} data-ticked={ticked}>
              <Box size={18} {...named} />
              <bdi>{text}</bdi>
            </li>
          );
        })}
      </ul>
    )
  );
}
