import type { ReactNode } from 'react';
import styles from './roundel.module.css';

const tones = ['success', 'info', 'warning', 'neutral'];
const graphemes = typeof Intl.Segmenter === 'function' ? new Intl.Segmenter() : undefined;

export function Avatar({ name }: { name: string }): ReactNode {
  const seed = Array.from(name).reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return (
    <span className={styles.avatar} data-tone={tones[seed % tones.length]} aria-hidden>
      {initials(name)}
    </span>
  );
}

function initials(name: string) {
  const [first = '', ...rest] = name.trim().split(/\s+/);
  return (initial(first) + initial(rest.at(-1) ?? '')).toUpperCase();
}

function initial(word: string) {
  return graphemes?.segment(word).containing(0)?.segment ?? Array.from(word)[0] ?? '';
}
