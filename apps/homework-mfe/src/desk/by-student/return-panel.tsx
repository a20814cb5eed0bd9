import { counted } from '@chalkpost/contract';
import { Alert, Button, ButtonLink, Muted } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useDesk } from '../desk-context';
import desk from '../desk.module.css';
import { useKeys } from '../keys/use-keys';
import type { Student } from '../use-students';
import styles from './by-student.module.css';
import { RedoDialog } from './redo-dialog';
import { unmarkedQuestions, type Sheet } from './sheet';
import { isOnDesk } from './states';

interface ReturnPanelProps {
  sheet: Sheet;
  student: Student;
  /** Missing if no other work is left on the desk. */
  onNext?: () => void;
  /** The fields of the mark. */
  children: ReactNode;
}

const notes: Partial<Record<Student['state'], string>> = {
  held: 'The student sees nothing of this until you release the marks.',
  returned: 'This has been returned. If you change it, the student is mailed again after five minutes.',
  redo: 'You have asked for this again. You can mark it when it comes back.',
};

export function ReturnPanel({ sheet, student, onNext, children }: ReturnPanelProps): ReactNode {
  const context = useDesk();
  const { marking, questions, typing, save } = context;
  const { personId, submittedAt, marks } = sheet;
  const [warned, setWarned] = useState(false);
  const [askingRedo, setAskingRedo] = useState(false);
  const unmarked = marks.whole.points === null ? unmarkedQuestions(sheet, context) : 0;
  const isBlank = questions.length === 0 && marks.whole.points === null && !marks.whole.given?.comment;
  const doubt =
    unmarked > 0
      ? `${counted(unmarked, 'question has', 'questions have')} no mark, so there is no score.`
      : isBlank && !typing.active && 'This has no score and no feedback.';
  const canReturn = isOnDesk(student);
  const isRedo = student.state === 'redo';

  function send(redo?: { dueDate?: string }) {
    const label = redo ? 'Asking for a redo' : 'Returning a hand-in';
    const changes = [{ kind: 'return', personId, submittedAt, redo } as const];
    save({ label, changes, undo: [], place: { person: personId } });
    setAskingRedo(false);
    if (!isRedo) onNext?.();
  }

  // Mail cannot be called back, so one key too many must not return the next student's work unmarked.
  function giveBack() {
    if (!typing.flush()) return;
    if (!canReturn) onNext?.();
    else if (doubt && !warned) setWarned(true);
    else send();
  }

  const askRedo = () => setAskingRedo(typing.flush());
  useKeys({ r: giveBack, 'Ctrl+Enter': giveBack, d: !isRedo && askRedo });

  const usualNote = marking.holdMarks
    ? 'Marks are held, so the student is mailed only when you release them.'
    : 'The student sees this once you return it.';
  return (
    <>
      <section className={desk.panel} aria-label="Mark">
        {children}
        <div className={styles.actions}>
          {warned && doubt && canReturn ? (
            <Alert tone="warning">{doubt} To return it as it is, press again.</Alert>
          ) : (
            <Muted>{notes[student.state] ?? usualNote}</Muted>
          )}
          <div className={styles.buttons}>
            {isRedo ? (
              <Button busy={false} onClick={() => send()}>
                Accept as It Is
              </Button>
            ) : (
              <Button aria-keyshortcuts="D" onClick={askRedo}>
                Please Redo
              </Button>
            )}
            {!canReturn && onNext && (
              <Button variant="primary" aria-keyshortcuts="R Control+Enter" busy={false} onClick={giveBack}>
                Next to Mark
              </Button>
            )}
            {!canReturn && !onNext && (
              <ButtonLink to="/inbox" variant="primary">
                Back to Inbox
              </ButtonLink>
            )}
            {canReturn && (
              <Button variant="primary" aria-keyshortcuts="R Control+Enter" busy={false} onClick={giveBack}>
                Return
              </Button>
            )}
          </div>
        </div>
      </section>
      {askingRedo && <RedoDialog name={student.fullName} onAsk={send} onClose={() => setAskingRedo(false)} />}
    </>
  );
}
