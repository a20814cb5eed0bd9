import type { Submission } from '@chalkpost/api-client';
import { Badge, Facts, Prose, useTimes, type Tone } from '@chalkpost/ui';
import { CalendarClock, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { ShownFiles } from '../files/shown-files';
import { Checklist } from './checklist';
import styles from './review.module.css';

const standings: Record<Submission['status'], [word: string, tone: Tone]> = {
  submitted: ['To review', 'info'],
  reviewed: ['Reviewed', 'success'],
  redo: ['To redo', 'warning'],
};

export function SubmissionBadges({ submission }: { submission: Submission }): ReactNode {
  const { status, late, score, replyId } = submission;
  const [word, tone] = standings[status];
  return (
    <>
      <Badge tone={tone}>{word}</Badge>
      {late && <Badge tone="warning">Late</Badge>}
      {replyId && <Badge>By email</Badge>}
      {score !== null && <Badge>Score {score}</Badge>}
    </>
  );
}

export function HandIn({ submission }: { submission: Submission }): ReactNode {
  const { answer, checklist, files, submittedAt, dueDate } = submission;
  const times = useTimes();
  return (
    <section className={styles.handIn} aria-label="What was handed in">
      <Facts
        items={[
          [Inbox, `Handed in ${times.dateTime(submittedAt)}`],
          [CalendarClock, `Due ${times.dateTime(dueDate)}`],
        ]}
      />
      <Checklist items={checklist} />
      {answer.trim() && <Prose>{answer}</Prose>}
      <ShownFiles files={files} />
    </section>
  );
}
