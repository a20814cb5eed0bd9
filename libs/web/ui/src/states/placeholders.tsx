import { CloudOff, LoaderCircle, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import button from '../controls/button.module.css';
import { Strong } from '../display/text';
import styles from './placeholders.module.css';

export function Loading({ label = 'Loading...' }: { label?: string }): ReactNode {
  return (
    <div className={styles.placeholder} role="status">
      <LoaderCircle size={20} className={button.spinning} />
      {label}
    </div>
  );
}

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  description?: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.placeholder} data-roomy={Icon && true}>
      {Icon && (
        <span className={styles.emblem}>
          <Icon size={24} strokeWidth={1.75} />
        </span>
      )}
      {Icon ? <Strong>{title}</Strong> : title}
      {description && <p>{description}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}

interface ErrorStateProps {
  title: string;
  description: string;
  onRetry: () => unknown;
  children?: ReactNode;
}

export function ErrorState({ title, description, onRetry, children }: ErrorStateProps): ReactNode {
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} title={title} description={description}>
        <Button icon={RotateCw} onClick={() => onRetry()}>
          Try Again
        </Button>
        {children}
      </EmptyState>
    </div>
  );
}
