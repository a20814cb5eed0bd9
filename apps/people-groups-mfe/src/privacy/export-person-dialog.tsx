import { Dialog, DialogForm } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { NotesCheckbox } from './notes-checkbox';
import { usePersonExport, type Named } from './use-person-export';

export function ExportPersonDialog({ person, onClose }: { person: Named; onClose: () => void }): ReactNode {
  const [includeNotes, setIncludeNotes] = useState(false);
  const { start, isPending } = usePersonExport(person, { includeNotes, onSaved: onClose });

  return (
    <Dialog title="Export Data" onClose={onClose}>
      <DialogForm
        submitLabel="Export"
        command={{ isPending, error: null }}
        onSubmit={start}
        onCancel={onClose}
      >
        <p>
          The file has the details, work and history of {person.fullName}, for you to pass on. Your notes, and
          earlier versions of them, are left out unless you include them.
        </p>
        <NotesCheckbox checked={includeNotes} onChange={setIncludeNotes} />
      </DialogForm>
    </Dialog>
  );
}
