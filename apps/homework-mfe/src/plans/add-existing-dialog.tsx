import type { Assignment } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Alert, Dialog, DialogForm, MultiPicker } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { homeworkListing } from '../assign/homework-listing';
import type { PlanItem } from './plan-text';

interface AddExistingDialogProps {
  /** How many more the plan can take. */
  room: number;
  onAdd: (homework: Pick<PlanItem, 'assignmentId' | 'title'>[]) => void;
  onClose: () => void;
}

export function AddExistingDialog({ room, onAdd, onClose }: AddExistingDialogProps): ReactNode {
  const [chosen, setChosen] = useState<Assignment[]>([]);
  const tooMany = chosen.length > room;

  function add() {
    onAdd(chosen.map(({ id, title }) => ({ assignmentId: id, title })));
    // The dialog takes a moment to close, in which a second click would add them again.
    setChosen([]);
  }

  return (
    <Dialog
      title="Add Existing Homework"
      description="They are added a week apart, in the order in which you tick them."
      onClose={onClose}
    >
      <DialogForm
        submitLabel="Add to Plan"
        incomplete={chosen.length === 0 || tooMany}
        onSubmit={add}
        onCancel={onClose}
      >
        <MultiPicker {...homeworkListing} value={chosen} onChange={setChosen} />
        {tooMany && <Alert tone="danger">This plan has room for {counted(room, 'more step')}.</Alert>}
      </DialogForm>
    </Dialog>
  );
}
