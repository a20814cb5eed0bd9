import { Alert, Button, useReported } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { DraftForm } from '../forms/draft-form';
import { DuplicateQuestion } from '../forms/duplicate-question';
import { NameAndEmailFields } from '../people/person-fields';
import { isNamesake } from '../people/similar-people';
import { isMember, peopleResembling, type MemberFormProps } from './joining';
import { PossibleDuplicate } from './possible-duplicate';
import { useJoin, type Joiner } from './use-join';

export function NewMemberForm(props: MemberFormProps): ReactNode {
  const { group, draft, onClose, children } = props;
  const { control } = draft.form;
  const reported = useReported();
  const join = useJoin(props);
  const { isSubmitted } = useFormState({ control });
  const [fullName, email] = useWatch({ control, name: ['fullName', 'email'] });
  const typed = { fullName: fullName.trim(), email: email.trim() };

  const lookUp = useMutation({
    mutationFn: (person: Joiner) => reported('Failed to fetch existing people', peopleResembling(person)),
    onSuccess: (known, person) => {
      const same = known.find((other) => isNamesake(other, person));
      if (known.length === 0) join.admit(person);
      else if (same && !same.archived && !isMember(same, group)) join.admit(same);
    },
  });
  const stillAsTyped =
    lookUp.variables?.email === typed.email && lookUp.variables.fullName === typed.fullName;
  const known = (stillAsTyped && lookUp.data) || [];
  const same = known.find((other) => isNamesake(other, typed));

  return (
    <DraftForm
      draft={draft}
      submitLabel="Add Member"
      command={{ isPending: lookUp.isPending || join.isPending, error: lookUp.error ?? join.error }}
      onSubmit={() => lookUp.mutate(typed)}
      onClose={onClose}
    >
      <NameAndEmailFields />
      {children}
      {isSubmitted && !(typed.fullName && typed.email) && (
        <Alert tone="danger">Please fill in all required fields</Alert>
      )}
      {same && isMember(same, group) && (
        <Alert tone="info">{`${same.fullName} is already a member of ${group.name}`}</Alert>
      )}
      {same?.archived && (
        <DuplicateQuestion
          question={`${same.fullName} is archived. Restore them, with their work and marks?`}
        >
          <Button size="small" onClick={() => join.admit(same)}>
            Restore and Add
          </Button>
        </DuplicateQuestion>
      )}
      {!same && known.length > 0 && (
        <PossibleDuplicate
          known={known}
          addable={known.filter((person) => !isMember(person, group))}
          typed={typed}
          onChoose={join.admit}
        />
      )}
    </DraftForm>
  );
}
