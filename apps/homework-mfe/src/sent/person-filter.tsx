import { answer, api } from '@chalkpost/api-client';
import { ChooserField, lazyDialog } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';

const PersonDialog = lazyDialog(() => import('./person-dialog'), 'PersonDialog');

/** Not a select, since there may be thousands. */
export function PersonFilter({
  id = '',
  onChange,
}: {
  id?: string;
  onChange: (id: string) => void;
}): ReactNode {
  const [choosing, setChoosing] = useState(false);
  const { data, isPending } = useQuery({
    queryKey: ['/people', id, 'name'],
    queryFn: async () => (await answer(api.GET('/people/{id}', { params: { path: { id } } }))).fullName,
    enabled: id !== '',
  });

  function choose(chosenId: string) {
    setChoosing(false);
    onChange(chosenId);
  }

  return (
    <>
      <ChooserField
        label="Person"
        value={id ? (data ?? (isPending ? '…' : 'Removed recipient')) : 'Anyone'}
        onClick={() => setChoosing(true)}
      />
      {choosing && <PersonDialog onChoose={choose} onClose={() => setChoosing(false)} />}
    </>
  );
}
