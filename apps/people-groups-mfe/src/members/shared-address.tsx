import type { Person } from '@chalkpost/api-client';
import { Alert, Button, Row } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { Joiner } from './use-join';

interface SharedAddressProps {
  known: Person[];
  addable: Person[];
  typed: Joiner;
  onChoose: (person: Joiner) => void;
}

/** The same address under another name is a sibling or a second spelling, and only the teacher knows which. */
export function SharedAddress({ known, addable, typed, onChoose }: SharedAddressProps): ReactNode {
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
