import { Alert, Button, Prose } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { HomeworkDraft } from '../editor/use-homework-draft';
import { withOwnMarking } from './own-marking';

/** Only the teacher knows whether such an answer was accepted while marking, or is the mistake to be corrected. */
export function OwnMarkingAlert({ draft }: { draft: HomeworkDraft }): ReactNode {
  const { changes, missing } = withOwnMarking(draft.text, draft.saved);
  const action = (
    <Button size="small" onClick={() => draft.change(changes)}>
      Keep These
    </Button>
  );
  return (
    missing.length > 0 && (
      <Alert tone="warning" action={action}>
        Saving removes what only this sent homework has:
        <Prose>{missing.join('\n')}</Prose>
      </Alert>
    )
  );
}
