import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './badge';
import styles from './roundel.module.css';

export function IconTile({ icon: Icon, tone = 'neutral' }: { icon: LucideIcon; tone?: Tone }): ReactNode {
  return (
    <span className={styles.tile} data-tone={tone}>
      <Icon size={18} />
    </span>
  );
}
