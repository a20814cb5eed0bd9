import { useCommand, usePeople, type Person } from '@chalkpost/api-client';
import { Alert, DialogForm, Picker } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { join, type Joining, type MemberFormProps } from './joining';

export function ExistingMemberForm(props: MemberFormProps): ReactNode {
  const { group, sendOpenHomework, onAdded, onCancel, children } = props;
  const [person, setPerson] = useState<Person>();
  const [tried, setTried] = useState(false);
  const add = useCommand((joining: Joining, headers) => join(group, joining, headers), {
    onSuccess: (_, joining) => onAdded(joining.person.fullName),
  });

  function useOutsiders(filter: { search?: string }) {
    return usePeople({ ...filter, notInGroupId: group.id });
  }

  return (
    <DialogForm
      submitLabel="Add Member"
      command={add}
      onSubmit={() => (person ? add.run({ person, sendOpenHomework }) : setTried(true))}
      onCancel={onCancel}
    >
      <Picker
        label="Person"
        noun="people"
        empty="There is nobody else to add"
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
