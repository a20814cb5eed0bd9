import type { InstanceDetails } from '@chalkpost/api-client';
import { Alert, Button } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { homeworkText } from '../editor/homework-text';
import type { HomeworkDraft } from '../editor/use-homework-draft';
import { useAssignment } from '../use-assignment';
import { nameParts, partsThatDiffer, pickParts } from './instance-text';
import { OwnMarkingAlert } from './own-marking-alert';

interface ReusableTextProps {
  instance: InstanceDetails;
  draft: HomeworkDraft;
}

/** For a teacher who edited the reusable homework and declined to correct this then. Typing ends the offer. */
export function ReusableText({ instance, draft }: ReusableTextProps): ReactNode {
  const { data } = useAssignment(instance.assignmentId);
  const [isTaken, setTaken] = useState(false);
  const isUntouched = partsThatDiffer(draft.saved, draft.text).length === 0;
  if (isTaken && !isUntouched) return <OwnMarkingAlert draft={draft} />;
  if (!data || data.deletedAt || !isUntouched) return null;

  const reusable = homeworkText(data);
  const parts = partsThatDiffer(draft.text, reusable);
  function take() {
    draft.change(pickParts(reusable, parts));
    setTaken(true);
  }
  const action = (
    <Button size="small" onClick={take}>
      Use the Reusable Text
    </Button>
  );
  return (
    parts.length > 0 && (
      <Alert tone="info" action={action}>
        The reusable homework differs from this one in its {nameParts(parts)}.
      </Alert>
    )
  );
}
