import { LAST_DATE } from '@chalkpost/contract';
import { Dialog, DialogForm, TextField } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useWallClock } from '../../dates/use-wall-clock';

interface RedoDialogProps {
  name: string;
  onAsk: (redo: { dueDate?: string }) => void;
  onClose: () => void;
}

export function RedoDialog({ name, onAsk, onClose }: RedoDialogProps): ReactNode {
  const today = useWallClock().now.date;
  const [date, setDate] = useState('');
  const passed = date !== '' && date < today;
  return (
    <Dialog
      title={`Ask ${name} to Redo`}
      description="They are mailed your feedback, and can hand in again."
      onClose={onClose}
    >
      <DialogForm
        submitLabel="Ask to Redo"
        incomplete={passed}
        onSubmit={() => onAsk({ dueDate: date || undefined })}
        onCancel={onClose}
      >
        <TextField
          label="Redo By"
          type="date"
          optional
          min={today}
          max={LAST_DATE}
          hint="Without a date, they have at least a week."
          error={passed ? { message: 'This day has already passed' } : undefined}
          value={date}
          onChange={({ target }) => setDate(target.value)}
        />
      </DialogForm>
    </Dialog>
  );
}
