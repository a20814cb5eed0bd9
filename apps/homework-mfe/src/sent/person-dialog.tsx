import { api, usePagedQuery, type Person } from '@chalkpost/api-client';
import { Button, Checkbox, Dialog, DialogForm, Picker } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';

export function PersonDialog({
  onChoose,
  onClose,
}: {
  onChoose: (id: string) => void;
  onClose: () => void;
}): ReactNode {
  const [picked, setPicked] = useState<Person>();
  const [archived, setArchived] = useState(false);

  function usePeople({ search }: { search?: string }) {
    return usePagedQuery('/people', { search, archived }, (query) =>
      api.GET('/people', { params: { query } }),
    );
  }

  return (
    <Dialog title="Filter by Person" onClose={onClose}>
      <DialogForm
        submitLabel="Apply"
        incomplete={!picked}
        onSubmit={() => picked && onChoose(picked.id)}
        onCancel={onClose}
        aside={
          <Button variant="ghost" onClick={() => onChoose('')}>
            Anyone
          </Button>
        }
      >
        <Picker
          label="Person"
          noun="people"
          empty={archived ? 'Nobody is archived' : 'No people yet'}
          useItems={usePeople}
          describe={({ fullName, email }) => ({ title: fullName, detail: email })}
          value={picked}
          onChange={setPicked}
        />
        <Checkbox
          label="Choose among archived people"
          checked={archived}
          onChange={() => setArchived(!archived)}
        />
      </DialogForm>
    </Dialog>
  );
}
