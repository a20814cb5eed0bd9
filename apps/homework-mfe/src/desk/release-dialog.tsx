import { api, type MarkedQuestion, type Marking } from '@chalkpost/api-client';
import { counted, formatCount } from '@chalkpost/contract';
import { Alert, Checkbox, ConfirmDialog, Muted } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useDesk } from './desk-context';
import { changesSince } from './saving/save-queue';
import type { Student } from './use-students';

/** The words on the button that opens the dialog, if there is anything to release. */
export function releaseOffer(marking: Marking, questions: MarkedQuestion[]): string | undefined {
  const ready = countOf(marking, 'marked', 'held');
  if (ready > 0) return `${isRelease(marking) ? 'Release' : 'Return'} ${formatCount(ready)}`;
  return countOf(marking, 'returned') > 0 && hasHiddenKey(marking, questions) ? 'Show Answers' : undefined;
}

export function ReleaseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { instanceId: id, marking, questions, saving, askedAt } = useDesk();
  const [ready, awaiting] = [countOf(marking, 'marked', 'held'), countOf(marking, 'awaiting')];
  const [showKey, setShowKey] = useState(ready === 0 && awaiting === 0);
  // The count is right only once every change has been saved and read back.
  const behind = changesSince(saving, askedAt).length > 0;
  const [verb, done] = isRelease(marking) ? ['Release', 'Released'] : ['Return', 'Returned'];
  const students = counted(ready, 'student');

  return (
    <ConfirmDialog
      harmless
      title={isRelease(marking) ? 'Release Marks' : 'Return Marked Work'}
      question={
        behind
          ? 'Your last changes are still being saved.'
          : ready > 0
            ? `${students} will be mailed their marks and feedback, unless they have unsubscribed.`
            : 'No marks are waiting to be returned, so nobody will be mailed.'
      }
      confirmLabel={ready > 0 ? `${verb} to ${counted(ready, 'Student')}` : 'Show Answers'}
      incomplete={behind || (ready === 0 && !showKey)}
      choice={showKey}
      send={(headers) =>
        api.POST('/instances/{id}/release', {
          params: { path: { id } },
          body: { showKey: (showKey && hasHiddenKey(marking, questions)) || undefined },
          headers,
        })
      }
      done={{ message: ready > 0 ? `${done} to ${students}` : 'The right answers are shown' }}
      onClose={onClose}
    >
      {awaiting > 0 && !behind && (
        <Alert tone="info">
          {counted(awaiting, 'hand-in is', 'hand-ins are')} not fully marked, and will stay in the Inbox.
        </Alert>
      )}
      {hasHiddenKey(marking, questions) && (
        <div>
          <Checkbox label="Show the right answers" checked={showKey} onChange={() => setShowKey(!showKey)} />
          <Muted>Only students whose work has been returned see them, but they could pass them on.</Muted>
        </div>
      )}
      {marking.holdMarks && <Muted>This ends the hold. Work that you return later is mailed at once.</Muted>}
    </ConfirmDialog>
  );
}

function countOf({ students }: Marking, ...states: Student['state'][]) {
  return students.filter(({ state }) => states.includes(state)).length;
}

function isRelease(marking: Marking) {
  return marking.holdMarks || countOf(marking, 'held') > 0;
}

function hasHiddenKey({ showsKey }: Marking, questions: MarkedQuestion[]) {
  return !showsKey && questions.some(({ accepted }) => accepted?.length);
}
