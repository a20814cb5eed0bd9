import type { AnswerGroup, MarkedQuestion } from '@chalkpost/api-client';
import { Button, Row } from '@chalkpost/ui';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { WorkFiles } from '../../annotating/work-files';
import { useDesk } from '../desk-context';
import { useKeys } from '../keys/use-keys';
import { acceptance } from './key-steps';
import { StudentLinks } from './student-links';

interface GroupDetailsProps {
  question: MarkedQuestion;
  group: AnswerGroup;
  onAccepted: () => void;
}

/** What the row under the cursor shows beside its tools: its files, who gave the answer, and a way to accept it. */
export function GroupDetails({ question, group, onAccepted }: GroupDetailsProps): ReactNode {
  const { instanceId, students, hideNames, save } = useDesk();
  const [personId] = group.personIds;
  const ids = new Set(group.personIds);
  const offer = acceptance(question, group);

  function changeKey() {
    if (!offer) return;
    save({ ...offer.step, place: { question: question.id, row: group.key } });
    if (offer.accepts) onAccepted();
  }
  useKeys({ a: changeKey });

  return (
    <>
      {personId && group.files.length > 0 && (
        <WorkFiles
          instanceId={instanceId}
          personId={personId}
          files={group.files}
          hideNames={hideNames}
          editable
        />
      )}
      <Row spread>
        <StudentLinks students={students.filter((student) => ids.has(student.personId))} row={question.id} />
        {offer && (
          <Button size="small" icon={KeyRound} aria-keyshortcuts="A" busy={false} onClick={changeKey}>
            {offer.accepts ? 'Accept This Answer' : 'Stop Accepting'}
          </Button>
        )}
      </Row>
    </>
  );
}
