import { Prose } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import './formulas.css';
import styles from './markdown.module.css';

interface FeedbackTextProps {
  feedback: string | null;
  feedbackHtml?: string;
}

/** Feedback as the student sees it: plain text with formulas. */
export function FeedbackText({ feedback, feedbackHtml }: FeedbackTextProps): ReactNode {
  if (!feedback) return null;
  if (!feedbackHtml) return <Prose>{feedback}</Prose>;
  return <p className={styles.feedback} dir="auto" dangerouslySetInnerHTML={{ __html: feedbackHtml }} />;
}
