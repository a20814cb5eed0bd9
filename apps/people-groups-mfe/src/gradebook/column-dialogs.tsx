import { api, useCommand, type Gradebook, type GradebookColumn } from '@chalkpost/api-client';
import { counted, readScore, scoreFault } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { ConfirmDialog, Dialog, DialogForm, TextField, useOverlay, type Overlay } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';

export function useColumnOverlay(): Overlay<'column' | 'action'> {
  return useOverlay('column', 'action');
}

export function ColumnDialogs({ gradebook }: { gradebook: Gradebook }): ReactNode {
  const { values, close } = useColumnOverlay();
  const column = gradebook.homework.find(({ instanceId }) => instanceId === values.column);
  if (!column) return null;
  const Shown = values.action === 'return' ? ReturnDialog : MaximumDialog;
  return <Shown key={column.instanceId} column={column} onClose={close} />;
}

interface ColumnProps {
  column: GradebookColumn;
  onClose: () => void;
}

function ReturnDialog({ column: { instanceId: id, title, toReturn: personIds }, onClose }: ColumnProps) {
  const marks = counted(personIds.length, 'mark');
  return (
    <ConfirmDialog
      title="Return Marks"
      question={`Return ${marks} for “${title}”? Each student is emailed their mark and feedback, and their work counts as done.`}
      confirmLabel={`Return ${marks}`}
      harmless
      incomplete={personIds.length === 0}
      choice={personIds}
      send={(headers) =>
        api.POST('/instances/{id}/release', { params: { path: { id } }, body: { personIds }, headers })
      }
      done={{ message: `Marks returned for “${title}”` }}
      onClose={onClose}
    />
  );
}

function MaximumDialog({ column, onClose }: ColumnProps) {
  const { instanceId: id, title } = column;
  const { notify } = useShell();
  const [text, setText] = useState(String(column.maxScore ?? ''));
  const [fault, setFault] = useState<string>();
  const command = useCommand(
    (maxScore: number | null, headers) =>
      api.POST('/instances/{id}/marking', { params: { path: { id } }, body: { maxScore }, headers }),
    {
      onSuccess: (_, maxScore) => {
        notify({
          tone: 'success',
          message: `“${title}” ${maxScore ? `is out of ${maxScore}` : 'has no maximum'}`,
        });
        onClose();
      },
    },
  );

  function submit() {
    const read = readScore(text);
    const isPlain = !text.trim() || (read?.score && !read.outOf);
    const found = isPlain ? scoreFault(text, null) : 'Enter a number above 0';
    setFault(found);
    if (!found) command.run(read?.score ?? null);
  }

  return (
    <Dialog title="Set Maximum" description={title} onClose={onClose}>
      <DialogForm submitLabel="Save" command={command} onSubmit={submit} onCancel={onClose}>
        <TextField
          label="Maximum Score"
          optional
          inputMode="decimal"
          autoComplete="off"
          hint="The scores stay as they are. Without a maximum, they are left out of percentages."
          error={fault ? { message: fault } : undefined}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </DialogForm>
    </Dialog>
  );
}
