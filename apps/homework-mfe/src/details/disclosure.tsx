import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './details.module.css';

interface DisclosureProps {
  open: boolean;
  onChange: (open: boolean) => void;
  children: string;
}

/** The text of a heading that folds what is under it. */
export function Disclosure({ open, onChange, children }: DisclosureProps): ReactNode {
  return (
    <button type="button" className={styles.disclosure} aria-expanded={open} onClick={() => onChange(!open)}>
      <ChevronRight size={16} />
      <bdi>{children}</bdi>
    </button>
  );
}
