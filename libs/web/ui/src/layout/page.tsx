import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './page.module.css';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** Stands before the title, such as an avatar. */
  mark?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, subtitle, mark, back, actions, narrow, children }: PageProps): ReactNode {
  return (
    <div className={styles.page} data-narrow={narrow}>
      <title>{`${title} · Chalkpost`}</title>
      <header className={styles.header}>
        {back && (
          <div className={styles.back}>
            <Link to={back.to}>
              <ArrowLeft size={14} />
              {back.label}
            </Link>
          </div>
        )}
        {mark}
        <div className={styles.heading}>
          <h1>{title}</h1>
          {subtitle && <div className={styles.subtitle}>{subtitle}</div>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </header>
      {children}
    </div>
  );
}
