import type { Person } from '@chalkpost/api-client';
import { Alert, DialogForm, Picker } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { usePeople } from '../people/requests';
import type { MemberFormProps } from './joining';
import { useJoin } from './use-join';

export function ExistingMemberForm(props: MemberFormProps): ReactNode {
  const { group, draft, onClose, children } = props;
  const [person, setPerson] = useState<Person>();
  const [tried, setTried] = useState(false);
  const join = useJoin(props);

  function useOutsiders(filter: { search?: string }) {
    return usePeople({ ...filter, notInGroupId: group.id });
  }

  function cancel() {
    draft.discard();
    onClose();
  }

  return (
    <DialogForm
      submitLabel="Add Member"
      command={join}
      onSubmit={() => (person ? join.admit(person) : setTried(true))}
      onCancel={cancel}
    >
      <Picker
        label="Person"
        noun="people"
        empty="There is nobody else to add"
        failure="Failed to load people from database"
        useItems={useOutsiders}
        describe={({ fullName, email }) => ({ title: fullName, detail: email })}
        value={person}
        onChange={setPerson}
      />
      {children}
      {tried && !person && <Alert tone="danger">Please select a person to add</Alert>}
    </DialogForm>
  );
}
