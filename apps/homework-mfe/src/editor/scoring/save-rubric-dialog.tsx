import { api, useCommand, type SavedRubric } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Dialog, DialogForm, TextField } from '@chalkpost/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { rubricItemRequest, type RubricItemDraft } from './rubric-draft';

interface SaveRubricDialogProps {
  rubric: RubricItemDraft[];
  onClose: () => void;
}

export function SaveRubricDialog({ rubric, onClose }: SaveRubricDialogProps): ReactNode {
  const { notify } = useShell();
  const [name, setName] = useState('');
  const save = useCommand(
    (body: Omit<SavedRubric, 'id'>, headers) => api.POST('/rubrics', { body, headers }),
    {
      onSuccess: () => {
        notify({ tone: 'success', message: 'Rubric saved' });
        onClose();
      },
    },
  );

  function submit(event: SyntheticEvent) {
    // React would pass it up to the homework's form, and save or send that too.
    event.stopPropagation();
    save.run({ name, items: rubric.map(rubricItemRequest).map(({ text, points }) => ({ text, points })) });
  }

  return (
    <Dialog title="Save Rubric" description="Other homework can then use its items." onClose={onClose}>
      <DialogForm
        submitLabel="Save Rubric"
        incomplete={!name.trim()}
        command={save}
        onSubmit={submit}
        onCancel={onClose}
      >
        <TextField
          label="Rubric Name"
          dir="auto"
          autoComplete="off"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </DialogForm>
    </Dialog>
  );
}
