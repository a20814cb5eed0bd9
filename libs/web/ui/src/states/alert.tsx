import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './alert.module.css';

const icons = { success: CircleCheck, info: Info, warning: TriangleAlert, danger: CircleAlert };

interface AlertProps {
  tone: keyof typeof icons;
  action?: ReactNode;
  children: ReactNode;
}

export function Alert({ tone, action, children }: AlertProps): ReactNode {
  const Icon = icons[tone];
  return (
    <div className={styles.alert} data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon size={16} />
      <div className={styles.content}>
        <div>{children}</div>
        {action}
      </div>
    </div>
  );
}
