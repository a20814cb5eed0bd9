import type { Person } from '@chalkpost/api-client';
import { Alert, DialogForm, Picker } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { describePerson, usePeopleOrArchived } from '../archive/use-people-or-archived';
import type { MemberFormProps } from './joining';
import { useJoin } from './use-join';

export function ExistingMemberForm(props: MemberFormProps): ReactNode {
  const { group, draft, onClose, children } = props;
  const [person, setPerson] = useState<Person>();
  const [tried, setTried] = useState(false);
  const archived = Boolean(person?.archivedAt);
  const join = useJoin(props);

  function useOutsiders(filter: { search?: string }) {
    return usePeopleOrArchived({ ...filter, notInGroupId: group.id });
  }

  function cancel() {
    draft.discard();
    onClose();
  }

  return (
    <DialogForm
      submitLabel={archived ? 'Restore and Add' : 'Add Member'}
      command={join}
      onSubmit={() => (person ? join.admit({ ...person, archived }) : setTried(true))}
      onCancel={cancel}
    >
      <Picker
        label="Person"
        noun="people"
        empty="There is nobody else to add"
        failure="Failed to load people from database"
        useItems={useOutsiders}
        describe={describePerson}
        value={person}
        onChange={setPerson}
      />
      {children}
      {tried && !person && <Alert tone="danger">Please select a person to add</Alert>}
    </DialogForm>
  );
}
