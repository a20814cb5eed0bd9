import type { MarkedQuestion } from '@chalkpost/api-client';
import { Muted, Prose } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Markdown } from '../markdown/markdown';
import styles from './desk.module.css';

/** What was typed, or the options that were chosen, with their formulas. */
export function AnswerText({ question, values }: { question: MarkedQuestion; values: string[] }): ReactNode {
  if (values.length === 0) return <Muted>No answer</Muted>;
  return (
    <div className={styles.answer}>
      {values.map((value) => {
        const html = question.optionsHtml?.[question.options?.indexOf(value) ?? -1];
        return html ? <Markdown key={value} html={html} /> : <Prose key={value}>{value}</Prose>;
      })}
    </div>
  );
}
