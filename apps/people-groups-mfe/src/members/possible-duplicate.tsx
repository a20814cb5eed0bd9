import { addressKey } from '@chalkpost/contract';
import { Button } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { DuplicateQuestion } from '../forms/duplicate-question';
import { described } from '../people/similar-people';
import type { Known } from './joining';
import type { Joiner } from './use-join';

interface PossibleDuplicateProps {
  known: Known[];
  addable: Known[];
  typed: Joiner;
  onChoose: (person: Joiner) => void;
}

/** A sibling or a second spelling, a namesake or a new address: only the teacher knows which. */
export function PossibleDuplicate({ known, addable, typed, onChoose }: PossibleDuplicateProps): ReactNode {
  const names = new Intl.ListFormat('en').format(known.map((person) => person.fullName));
  const question = known.every(({ email }) => addressKey(email) === addressKey(typed.email.trim()))
    ? `This address is already used by ${names}. Is ${typed.fullName} someone else, such as a sibling?`
    : `You already have ${described(known)}. Is ${typed.fullName} someone else?`;
  return (
    <DuplicateQuestion question={question}>
      {addable.map((person) => (
        <Button key={person.id} size="small" onClick={() => onChoose(person)}>
          {person.archived ? 'Restore and Add' : 'Add'} {person.fullName}
        </Button>
      ))}
      <Button size="small" onClick={() => onChoose(typed)}>
        Add as a New Person
      </Button>
    </DuplicateQuestion>
  );
}
