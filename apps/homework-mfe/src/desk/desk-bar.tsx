import { useShell } from '@chalkpost/shell-contract';
import { Button, ButtonLink, Checkbox, IconButton, Muted, Stack } from '@chalkpost/ui';
import { ArrowLeft, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDesk } from './desk-context';
import styles from './desk.module.css';
import { useKeys } from './keys/use-keys';
import { releaseOffer } from './release-dialog';
import { SaveFailures, SaveState } from './saving/save-state';
import { placeByQuestion, placeByStudent } from './starting-places';

export function DeskBar({ onRelease }: { onRelease: () => void }): ReactNode {
  const { marking, questions, students, hideNames, toggleNames, place, goTo, queue, saving, typing, save } =
    useDesk();
  const { notify } = useShell();
  const { title, audience, holdMarks } = marking;
  const offer = releaseOffer(marking, questions);
  const last = saving.undoable.at(-1);
  const byQuestion = place.question !== undefined;

  function undo() {
    typing.flush();
    const step = queue.undo();
    if (step) goTo(step.place);
    // Undoing the mark under it instead would change returned work, which the teacher did not ask for.
    if (step?.undo?.length === 0)
      notify({
        tone: 'info',
        message: 'Returning cannot be undone. You can still change the mark and feedback.',
      });
  }

  function switchMode() {
    if (questions.length > 0) goTo(byQuestion ? placeByStudent(students) : placeByQuestion(questions));
  }

  function toggleHold() {
    const changes = [{ kind: 'settings', settings: { holdMarks: !holdMarks } } as const];
    save({ label: holdMarks ? 'Ending the hold' : 'Holding marks', changes });
  }

  useKeys({ u: undo, 'Ctrl+z': undo, m: switchMode, n: toggleNames, 'Shift+r': offer && onRelease });

  return (
    <>
      <title>{`${title} · Marking · Chalkpost`}</title>
      <header className={styles.bar}>
        <div className={styles.heading}>
          <ButtonLink to="/inbox" variant="ghost" size="small" icon={ArrowLeft}>
            Inbox
          </ButtonLink>
          <div className={styles.title}>
            <h1 dir="auto">{title}</h1>
            {/* Homework for one person has that person's name as its audience. */}
            {!(hideNames && students.length <= 1) && <Muted>{audience}</Muted>}
          </div>
          <SaveState />
          <IconButton
            icon={Undo2}
            label={last?.undo?.length ? `Undo ${last.label.toLowerCase()}` : 'Undo'}
            aria-keyshortcuts="U Control+Z"
            disabled={!last}
            onClick={undo}
          />
        </div>
        {questions.length > 0 && (
          <div className={styles.modes} role="group" aria-label="Mark">
            {[true, false].map((mode) => (
              <button
                key={String(mode)}
                type="button"
                aria-pressed={mode === byQuestion}
                onClick={mode === byQuestion ? undefined : switchMode}
              >
                {mode ? 'By Question' : 'By Student'}
              </button>
            ))}
          </div>
        )}
        <div className={styles.options}>
          <Checkbox label="Hide names" checked={hideNames} onChange={toggleNames} />
          <Checkbox label="Hold marks" checked={holdMarks} onChange={toggleHold} />
          {offer && (
            <Button size="small" aria-keyshortcuts="Shift+R" onClick={onRelease}>
              {offer}
            </Button>
          )}
        </div>
      </header>
      <div className={styles.failures}>
        <Stack gap={2}>
          <SaveFailures />
        </Stack>
      </div>
    </>
  );
}
