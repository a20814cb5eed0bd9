import type { Attempt, Submission } from '@chalkpost/api-client';
import { Facts, Prose, useTimes } from '@chalkpost/ui';
import { CalendarClock, Inbox, Pencil, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WorkName } from '../actions/work';
import { ShownFiles } from '../files/shown-files';
import { WholeMessageOf } from '../submissions/whole-message';
import { Checklist } from './checklist';
import styles from './review.module.css';
import { useAttempts } from './use-attempts';
import { WorksheetAnswers } from './worksheet-answers';

export function HandIn({ submission }: { submission: Submission }): ReactNode {
  const { submittedAt, onTimeAt, dueDate } = submission;
  const times = useTimes();
  const { number = 1, answers } =
    useAttempts(submission).data?.findLast((each) => each.submittedAt === submittedAt) ?? {};
  const facts: [LucideIcon, string][] = [
    [Inbox, `Handed in ${times.dateTime(onTimeAt ?? submittedAt)}`],
    [CalendarClock, `Due ${times.dateTime(dueDate)}`],
  ];
  if (onTimeAt) facts.push([Pencil, `Changed ${times.dateTime(submittedAt)}`]);
  return (
    <section className={styles.handIn} aria-label="What was handed in">
      {number > 1 && <h3 className={styles.attempt}>Attempt {number}</h3>}
      <Facts items={facts} />
      <WorkShown of={submission} work={{ ...submission, answers }} />
    </section>
  );
}

export function WorkShown({
  of,
  work,
}: {
  of: WorkName;
  work: Pick<Submission, 'answer' | 'checklist' | 'formerTicks' | 'files' | 'replyId'> &
    Partial<Pick<Attempt, 'answers'>>;
}): ReactNode {
  return (
    <>
      <Checklist
        items={[
          ...work.checklist,
          ...work.formerTicks.map((text) => ({ text: `${text} (no longer on the list)`, ticked: true })),
        ]}
      />
      {work.answer.trim() && <Prose>{work.answer}</Prose>}
      {work.answers && Object.keys(work.answers).length > 0 && (
        <WorksheetAnswers instanceId={of.instanceId} answers={work.answers} />
      )}
      <ShownFiles files={work.files} />
      {work.replyId && <WholeMessageOf work={of} replyId={work.replyId} />}
    </>
  );
}
