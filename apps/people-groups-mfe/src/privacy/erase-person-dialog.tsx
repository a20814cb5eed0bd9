import { api, removeStoredAbout, type CommandHeaders } from '@chalkpost/api-client';
import { Alert, Checkbox, ConfirmDialog, Muted, Row } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { ExportButton } from './export-button';
import { NotesCheckbox } from './notes-checkbox';
import type { Named } from './use-person-export';

interface ErasePersonDialogProps {
  person: Named;
  onClose: () => void;
  onDone?: () => void;
}

export function ErasePersonDialog({ person, onClose, onDone }: ErasePersonDialogProps): ReactNode {
  const [understood, setUnderstood] = useState(false);
  const [includeNotes, setIncludeNotes] = useState(false);
  const { id, fullName } = person;

  async function erase(header: CommandHeaders) {
    await api.POST('/people/{id}/erase', { params: { path: { id }, header } });
    removeStoredAbout(id);
  }

  return (
    <ConfirmDialog
      title="Erase Student"
      question={`Erase all that is held on ${fullName}?`}
      confirmLabel="Erase for Good"
      incomplete={!understood}
      send={erase}
      failure="Failed to erase student"
      done={{ message: 'The student has been erased' }}
      onClose={onClose}
      onDone={onDone}
    >
      <Alert tone="warning">
        Deleting keeps a student’s details and work on record. Erasing destroys them: their name and
        addresses, your notes, their answers, files and replies, and your feedback and scores. Lists and
        history will say “Erased person”.
      </Alert>
      <Muted>
        It cannot reach email that has been sent, earlier exports and backups, or their name where you typed
        it into homework or a group.
      </Muted>
      <Row>
        <ExportButton person={person} includeNotes={includeNotes} />
        <NotesCheckbox checked={includeNotes} onChange={setIncludeNotes} />
      </Row>
      <Checkbox
        label="I understand that this cannot be undone"
        checked={understood}
        onChange={(event) => setUnderstood(event.target.checked)}
      />
    </ConfirmDialog>
  );
}
