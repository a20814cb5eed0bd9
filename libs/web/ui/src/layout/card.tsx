import { useId, type ReactNode } from 'react';
import { Muted } from '../display/text';
import styles from './card.module.css';

export function Card({ flush, children }: { flush?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={styles.card} data-flush={flush}>
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  action?: ReactNode;
  /** Lets a list run from edge to edge. */
  flush?: boolean;
  children: ReactNode;
}

export function Section({ title, action, flush, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className={styles.card} data-flush aria-labelledby={id}>
      <div className={styles.sectionHeader}>
        <h2 id={id}>{title}</h2>
        {action}
      </div>
      <div className={flush ? undefined : styles.sectionBody}>{children}</div>
    </section>
  );
}

export function CardGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}

interface SummaryCardProps {
  mark: ReactNode;
  title: string;
  subtitle: ReactNode;
  corner?: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

/** One item in a grid. */
export function SummaryCard({
  mark,
  title,
  subtitle,
  corner,
  actions,
  children,
}: SummaryCardProps): ReactNode {
  const id = useId();
  return (
    <article className={styles.summary} aria-labelledby={id}>
      <div className={styles.summaryHeader}>
        {mark}
        <div className={styles.summaryTitle}>
          <h2 id={id}>{title}</h2>
          <Muted>{subtitle}</Muted>
        </div>
        {corner}
      </div>
      {children}
      <div className={styles.summaryActions}>{actions}</div>
    </article>
  );
}
