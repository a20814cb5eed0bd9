import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconTile } from '../display/icon-tile';
import { Muted, Strong } from '../display/text';
import styles from './option-card.module.css';

interface OptionCardProps {
  icon: LucideIcon;
  title: string;
  description: string;
  onClick: () => void;
}

/** One of a few ways to go on. */
export function OptionCard({ icon, title, description, onClick }: OptionCardProps): ReactNode {
  return (
    <button type="button" className={styles.option} onClick={onClick}>
      <IconTile icon={icon} tone="success" />
      <span className={styles.text}>
        <Strong>{title}</Strong>
        <Muted>{description}</Muted>
      </span>
      <ChevronRight size={16} />
    </button>
  );
}
