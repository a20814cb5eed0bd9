import { renderFeedback } from '@chalkpost/mail';

/** Of feedback that may have formulas, in one response. In whatever follows, they stay as they were typed. */
const MOST_CHARACTERS = 100_000;

type WithFeedbackHtml = <Row extends { feedback: string | null }>(
  row: Row,
) => Row & { feedbackHtml?: string };

/** Adds `feedbackHtml` to the rows of one response, which share a budget. */
export function feedbackRenderer(): WithFeedbackHtml {
  let left = MOST_CHARACTERS;
  return (row) => {
    if (row.feedback === null) return row;
    if (/[$\\]/.test(row.feedback)) left -= row.feedback.length;
    return { ...row, feedbackHtml: renderFeedback(row.feedback, { asTyped: left < 0 }) };
  };
}
