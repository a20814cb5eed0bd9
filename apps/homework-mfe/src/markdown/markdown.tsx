import type { ReactNode } from 'react';
import './formulas.css';
import styles from './markdown.module.css';

/** The server writes `html` from Markdown, in which any HTML stays text. */
export function Markdown({ html }: { html: string }): ReactNode {
  return <div className={styles.markdown} dangerouslySetInnerHTML={{ __html: html }} />;
}
