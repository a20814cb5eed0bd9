import type { QuestionImport } from '@chalkpost/api-client';
import { counted, limits } from '@chalkpost/contract';
import { Alert, Muted, Prose, Strong } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { questionDraft, showQuestion } from './question-draft';
import { kindsOfQuestion } from './question-kinds';
import styles from './questions.module.css';

export function ImportReport({ report, room }: { report: QuestionImport; room: number }): ReactNode {
  const { questions, skipped, notes } = report;
  return (
    <>
      <p role="status">
        <Strong>
          {counted(questions.length, 'question')} read{skipped.length > 0 && `, ${skipped.length} skipped`}
        </Strong>
      </p>
      {questions.length > room && (
        <Alert tone="warning">
          A worksheet can have at most {limits.questions} questions, so this one has room for only the first{' '}
          {room}.
        </Alert>
      )}
      {notes.map((note) => (
        <Muted key={note}>{note}</Muted>
      ))}
      {skipped.length > 0 && (
        <ul aria-label="Skipped" className={styles.report} data-skipped tabIndex={0}>
          {skipped.map(({ number, reason }, place) => (
            <li key={place}>
              <Strong>Question {number} is skipped.</Strong> {reason}
            </li>
          ))}
        </ul>
      )}
      {questions.length > 0 && (
        <ol aria-label="Read" className={styles.report} tabIndex={0}>
          {questions.map((question, place) => (
            <li key={place}>
              <Muted>{kindsOfQuestion[question.kind].name}</Muted>
              <Prose>{showQuestion(questionDraft(question))}</Prose>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
