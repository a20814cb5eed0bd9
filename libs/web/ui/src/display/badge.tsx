import type { ReactNode } from 'react';
import styles from './badge.module.css';

export type Tone = 'neutral' | 'success' | 'info' | 'warning' | 'danger';

interface BadgeProps {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', title, children }: BadgeProps): ReactNode {
  return (
    <span className={styles.badge} data-tone={tone} title={title}>
      {children}
    </span>
  );
}

export function Badges({ labels }: { labels: { word: string; tone: Tone; title?: string }[] }): ReactNode {
  return labels.map(({ word, ...look }) => (
    <Badge key={word} {...look}>
      {word}
    </Badge>
  ));
}
