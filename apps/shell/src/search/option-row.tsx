import { Badge, type Icon } from '@chalkpost/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './palette.module.css';

export interface Option {
  to: string;
  label: string;
  icon: Icon;
  /** What sort of thing it is, in a word. */
  sort: string;
  detail?: string;
  archived?: boolean;
}

interface OptionRowProps {
  id: string;
  option: Option;
  isActive: boolean;
  onChoose: () => void;
}

/** The focus stays in the field, which names the active row. */
export function OptionRow({ id, option, isActive, onChoose }: OptionRowProps): ReactNode {
  const { label, icon: Icon, sort, detail, archived } = option;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isActive) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isActive]);

  return (
    <li
      ref={row}
      id={id}
      role="option"
      aria-selected={isActive}
      className={styles.option}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onChoose}
    >
      <Icon size={16} />
      <span className={styles.text}>
        <span className={styles.label}>{label}</span>{' '}
        {detail && <span className={styles.detail}>{detail}</span>}
      </span>{' '}
      {archived && <Badge>Archived</Badge>} <span className={styles.sort}>{sort}</span>
    </li>
  );
}
