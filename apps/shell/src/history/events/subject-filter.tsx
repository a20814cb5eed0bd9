import { answer, usePagedQuery, type HistorySubject } from '@chalkpost/api-client';
import { Button, ChooserField, Dialog, DialogForm, Picker } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSource } from '../source';

const kinds = {
  person: { label: 'Person', noun: 'people' },
  group: { label: 'Group', noun: 'groups' },
  assignment: { label: 'Homework', noun: 'homework' },
};

interface SubjectFilterProps {
  kind: keyof typeof kinds;
  id: string | undefined;
  onChange: (id?: string) => void;
}

/** Not a select: there may be thousands, and the deleted ones have a history too. */
export function SubjectFilter({ kind, id, onChange }: SubjectFilterProps): ReactNode {
  const { api } = useSource();
  const [choosing, setChoosing] = useState(false);
  const named = useQuery({
    queryKey: ['/history/subjects', kind, id],
    queryFn: () => answer(api.GET('/history/subjects', { params: { query: { kind, id } } })),
    enabled: id !== undefined,
  });
  const chosen = id ? named.data?.items[0] : undefined;
  const unnamed = named.isPending ? '…' : 'Unknown';

  function choose(chosenId?: string) {
    setChoosing(false);
    onChange(chosenId);
  }

  return (
    <>
      <ChooserField
        label={kinds[kind].label}
        value={id ? (chosen?.name ?? unnamed) : 'Any'}
        onClick={() => setChoosing(true)}
      />
      {choosing && (
        <SubjectDialog kind={kind} chosen={chosen} onChoose={choose} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}

interface SubjectDialogProps {
  kind: keyof typeof kinds;
  chosen: HistorySubject | undefined;
  onChoose: (id?: string) => void;
  onClose: () => void;
}

function SubjectDialog({ kind, chosen, onChoose, onClose }: SubjectDialogProps) {
  const { api } = useSource();
  const { label, noun } = kinds[kind];
  const [picked, setPicked] = useState(chosen);

  function useSubjects({ search }: { search?: string }) {
    return usePagedQuery('/history/subjects', { kind, search }, (query) =>
      api.GET('/history/subjects', { params: { query } }),
    );
  }

  return (
    <Dialog title={`Filter by ${label}`} onClose={onClose}>
      <DialogForm
        submitLabel="Apply"
        incomplete={!picked}
        onSubmit={() => onChoose(picked?.id)}
        onCancel={onClose}
        aside={
          <Button variant="ghost" onClick={() => onChoose()}>
            Any {label}
          </Button>
        }
      >
        <Picker
          label={label}
          noun={noun}
          empty={`No ${noun} yet`}
          useItems={useSubjects}
          describe={({ name, deleted }) => ({ title: name, detail: deleted ? 'Deleted' : '' })}
          value={picked}
          onChange={setPicked}
        />
      </DialogForm>
    </Dialog>
  );
}
