import type { AnswerGroup } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Alert, Button } from '@chalkpost/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { useDesk } from '../desk-context';
import { releaseOffer } from '../release-dialog';
import { changesSince } from '../saving/save-queue';
import { StudentLinks } from './student-links';

interface WhatIsLeftProps {
  groups: AnswerGroup[];
  /** No question has an answer that awaits a mark. */
  allMarked: boolean;
  onRelease: () => void;
}

/** The work that no row stands for, and the next step once all rows are marked. */
export function WhatIsLeft({ groups, allMarked, onRelease }: WhatIsLeftProps): ReactNode {
  const { marking, questions, students, saving, askedAt } = useDesk();
  const inRows = new Set(groups.flatMap(({ personIds }) => personIds));
  // Once the server has all the marks, whoever still awaits one has no row under some other question.
  const isFinal = allMarked && changesSince(saving, askedAt).length === 0;
  const anyUngrouped = questions.some(({ awaitingUngrouped }) => awaitingUngrouped > 0);
  const others = students.filter(
    ({ personId, state }) => anyUngrouped && state === 'awaiting' && (isFinal || !inRows.has(personId)),
  );
  const offer = releaseOffer(marking, questions);

  const end = useRef<HTMLDivElement>(null);
  const wasAllMarked = useRef(allMarked);
  useEffect(() => {
    if (allMarked && !wasAllMarked.current) end.current?.scrollIntoView({ block: 'nearest' });
    wasAllMarked.current = allMarked;
  }, [allMarked]);

  const release = offer && (
    <Button variant="primary" size="small" onClick={onRelease}>
      {offer}
    </Button>
  );
  return (
    <div ref={end}>
      {others.length > 0 ? (
        <Alert tone="warning">
          {counted(others.length, 'hand-in')} must be marked by student, since the answers may be in a reply,
          a note or a photo:
          <StudentLinks students={others} />
        </Alert>
      ) : (
        allMarked &&
        !anyUngrouped && (
          <Alert tone="success" action={release}>
            Every answer is marked.
          </Alert>
        )
      )}
    </div>
  );
}
