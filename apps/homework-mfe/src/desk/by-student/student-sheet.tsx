import { Alert, Badge, Badges, Button, Muted, Row, useTimes } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { Markdown } from '../../markdown/markdown';
import { useDesk } from '../desk-context';
import styles from '../desk.module.css';
import { useScrollKeys } from '../keys/use-scroll-keys';
import type { Fetched, StudentWork } from '../requests';
import { marksAfter } from '../saving/optimistic';
import { changesSince } from '../saving/save-queue';
import type { Student } from '../use-students';
import { EarlierWork, RedoRequest } from './earlier-work';
import { QuestionRows } from './question-rows';
import { ReturnPanel } from './return-panel';
import { stateLabels } from './states';
import { WholeMark } from './whole-mark';
import { WholeWork } from './whole-work';

interface StudentSheetProps {
  student: Student;
  work: Fetched<StudentWork>;
  /** It lasts from one student to the next. */
  instructions: { open: boolean; setOpen: (open: boolean) => void };
  onNext?: () => void;
}

export function StudentSheet({ student, work, instructions, onNext }: StudentSheetProps): ReactNode {
  const desk = useDesk();
  const times = useTimes();
  const pane = useScrollKeys({ arrows: desk.questions.length === 0 });
  const { personId, fullName, state } = student;
  const latest = work.attempts.at(-1)?.submittedAt ?? null;
  // A newer hand-in must not replace the one on screen by itself, or it could be marked unread.
  const [submittedAt, setSubmittedAt] = useState(latest);
  const at = work.attempts.findLastIndex((attempt) => attempt.submittedAt === submittedAt);
  const attempt = work.attempts[at];
  const earlier = attempt ? work.attempts.slice(0, at) : work.attempts;
  const marks = marksAfter(changesSince(desk.saving, work.askedAt), work.marks, personId, desk);
  const sheet = { personId, submittedAt, marks };

  const showLatest = (
    <Button size="small" onClick={() => setSubmittedAt(latest)}>
      Show the New Hand-in
    </Button>
  );
  return (
    <>
      <section ref={pane} className={styles.work} aria-label="Hand-in" tabIndex={0}>
        <Row>
          <h2 dir="auto">{fullName}</h2>
          <Badges labels={[stateLabels[state]]} />
          {student.late && <Badge tone="warning">Late</Badge>}
          {attempt?.replyId && <Badge>By email</Badge>}
          {attempt && attempt.number > 1 && <Badge>Attempt {attempt.number}</Badge>}
          <Muted>{submittedAt ? `Handed in ${times.dateTime(submittedAt)}` : 'Not handed in here'}</Muted>
        </Row>
        {submittedAt !== latest && (
          <Alert tone="warning" action={showLatest}>
            {fullName} has handed in again since you opened this.
          </Alert>
        )}
        {desk.marking.instructionsHtml && (
          <details
            className={styles.folded}
            open={instructions.open}
            onToggle={({ currentTarget }) => instructions.setOpen(currentTarget.open)}
          >
            <summary>Instructions</summary>
            <Markdown html={desk.marking.instructionsHtml} />
          </details>
        )}
        {state === 'redo' ? (
          <EarlierWork personId={personId} attempts={work.attempts} />
        ) : (
          <>
            {attempt && <WholeWork personId={personId} attempt={attempt} editable />}
            {desk.questions.length > 0 && <QuestionRows key={submittedAt} sheet={sheet} attempt={attempt} />}
            <EarlierWork personId={personId} attempts={earlier} reviews={attempt?.earlierReviews} />
          </>
        )}
      </section>
      <ReturnPanel sheet={sheet} student={student} onNext={onNext}>
        {state !== 'redo' && <WholeMark sheet={sheet} />}
        {state !== 'redo' && <RedoRequest attempts={earlier} />}
      </ReturnPanel>
    </>
  );
}
