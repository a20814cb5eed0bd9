import { IconTile, Muted } from '@chalkpost/ui';
import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import styles from './switch-row.module.css';

interface SwitchRowProps {
  icon: LucideIcon;
  label: string;
  description: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  children?: ReactNode;
}

export function SwitchRow({
  icon,
  label,
  description,
  checked,
  onChange,
  children,
}: SwitchRowProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.row}>
      <IconTile icon={icon} />
      <div className={styles.text}>
        <label htmlFor={id}>{label}</label>
        <div id={`${id}-description`}>
          <Muted>{description}</Muted>
        </div>
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        className={styles.switch}
        aria-describedby={`${id}-description`}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      <div className={styles.notes}>{children}</div>
    </div>
  );
}
