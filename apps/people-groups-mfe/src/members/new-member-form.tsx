import { useCommand, type Person } from '@chalkpost/api-client';
import { Alert, Button, DialogForm, Row } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { blankPerson, NameAndEmailFields, trimmedPerson, type PersonValues } from '../people/person-fields';
import { hasName, isMember, join, peopleAt, type Joining, type MemberFormProps } from './joining';

export function NewMemberForm({
  group,
  sendOpenHomework,
  onAdded,
  onCancel,
  children,
}: MemberFormProps): ReactNode {
  const form = useForm({ defaultValues: blankPerson });
  const typed = trimmedPerson({ ...blankPerson, ...useWatch({ control: form.control }) });
  const add = useCommand((joining: Joining, headers) => join(group, joining, headers), {
    onSuccess: (_, joining) => onAdded(joining.person.fullName),
  });
  const admit = (person: Joining['person']) => add.run({ person, sendOpenHomework });

  const lookUp = useMutation({
    mutationFn: ({ email }: PersonValues) => peopleAt(email),
    onSuccess: (known, person) => {
      const same = known.find((other) => hasName(other, person.fullName));
      if (known.length === 0) admit(person);
      else if (same && !isMember(same, group)) admit(same);
    },
  });
  const stillAsTyped =
    lookUp.variables?.email === typed.email && lookUp.variables.fullName === typed.fullName;
  const known = (stillAsTyped && lookUp.data) || [];
  const same = known.find((other) => hasName(other, typed.fullName));

  return (
    <DialogForm
      submitLabel="Add Member"
      command={{ isPending: lookUp.isPending || add.isPending, error: lookUp.error ?? add.error }}
      onSubmit={form.handleSubmit(() => lookUp.mutate(typed))}
      onCancel={onCancel}
    >
      <NameAndEmailFields form={form} />
      {children}
      {same && isMember(same, group) && (
        <Alert tone="info">{`${same.fullName} is already a member of ${group.name}`}</Alert>
      )}
      {!same && known.length > 0 && (
        <SharedAddress
          known={known}
          addable={known.filter((person) => !isMember(person, group))}
          typed={typed}
          onChoose={admit}
        />
      )}
    </DialogForm>
  );
}

interface SharedAddressProps {
  known: Person[];
  addable: Person[];
  typed: PersonValues;
  onChoose: (person: Joining['person']) => void;
}

/** The same address under another name is a sibling or a second spelling, and only the teacher knows which. */
function SharedAddress({ known, addable, typed, onChoose }: SharedAddressProps) {
  const names = new Intl.ListFormat('en').format(known.map((person) => person.fullName));
  const choices = (
    <Row>
      {addable.map((person) => (
        <Button key={person.id} size="small" onClick={() => onChoose(person)}>
          Add {person.fullName}
        </Button>
      ))}
      <Button size="small" onClick={() => onChoose(typed)}>
        Add as a New Person
      </Button>
    </Row>
  );
  return (
    <Alert tone="warning" action={choices}>
      {`This address is already used by ${names}. Is ${typed.fullName} someone else, such as a sibling?`}
    </Alert>
  );
}
