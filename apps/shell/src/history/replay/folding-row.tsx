import { Muted, Strong } from '@chalkpost/ui';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './replay.module.css';

interface FoldingRowProps {
  title: string;
  detail: string;
  end?: ReactNode;
  /** Called only while the row is open, which it stays as the slider moves. */
  children: () => ReactNode;
}

export function FoldingRow({ title, detail, end, children }: FoldingRowProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <li className={styles.folding}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight size={16} />
        <span className={styles.words}>
          <Strong>{title}</Strong>
          <Muted>{detail}</Muted>
        </span>
        {end}
      </button>
      {open && <div className={styles.inside}>{children()}</div>}
    </li>
  );
}
