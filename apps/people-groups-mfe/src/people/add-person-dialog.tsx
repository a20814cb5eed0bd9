import { api, useCommand } from '@chalkpost/api-client';
import { counted, personAddress } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button, ButtonLink, Dialog, useDraft, useReported } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChipPicker, type Chip } from '../forms/chip-picker';
import { DuplicateQuestion } from '../forms/duplicate-question';
import { DraftForm } from '../forms/draft-form';
import { useDuplicateCheck } from '../forms/use-duplicate-check';
import { useGroups } from '../groups/requests';
import { OpenHomeworkOffer } from '../members/open-homework-offer';
import { ArchivedNamesake, archivedPersonIn } from './archived-namesake';
import { GuardianField } from './guardian-field';
import {
  blankPerson,
  ExternalIdField,
  NameAndEmailFields,
  NotesField,
  trimmedPerson,
  type PersonValues,
} from './person-fields';
import { described, isNamesake, peopleLike } from './similar-people';
import { useTakeBack } from './use-take-back';

const blank: PersonValues & { groups: Chip[]; sendOpenHomework: boolean } = {
  ...blankPerson,
  groups: [],
  sendOpenHomework: false,
};

export function AddPersonDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { notify } = useShell();
  const reported = useReported();
  const draft = useDraft('person:new', blank);
  const groupIds = useWatch({ control: draft.form.control, name: 'groups' }).map(({ id }) => id);
  const add = useCommand(
    (body: PersonValues & { groupIds: string[]; sendOpenHomework: boolean }, headers) =>
      api.POST('/people', { body, headers }),
    {
      draftName: draft.storageName,
      onSuccess: (_, { groupIds: { length } }) => {
        draft.confirm();
        const joined = length > 0 ? ` and added to ${counted(length, 'group')}` : '';
        notify({ tone: 'success', message: `Member added successfully${joined}` });
        onClose();
      },
      onError: (error) =>
        archivedPersonIn(error) ?? notify({ tone: 'error', message: 'Failed to save member' }),
    },
  );
  const takeBack = useTakeBack(() => {
    draft.confirm();
    onClose();
  });
  const archivedId = archivedPersonIn(add.error);

  const [fullName, email, externalId] = useWatch({
    control: draft.form.control,
    name: ['fullName', 'email', 'externalId'],
  });
  const check = useDuplicateCheck(
    { fullName: fullName.trim(), email: email.trim(), externalId: externalId.trim() },
    async (typed) => {
      const similar = await reported('Failed to save member', peopleLike(typed));
      // An identical person needs no question: the server refuses them, or recognises the request as a retry.
      return similar.some((person) => isNamesake(person, typed)) ? [] : similar;
    },
    addAsTyped,
  );

  function addAsTyped() {
    const values = draft.form.getValues();
    add.run({ ...trimmedPerson(values), groupIds, sendOpenHomework: values.sendOpenHomework });
  }

  function restoreButton(person: { id: string; fullName: string }) {
    const restore = () =>
      takeBack.run({
        id: person.id,
        fullName: person.fullName,
        groupIds,
        sendOpenHomework: draft.form.getValues('sendOpenHomework'),
      });
    return (
      <Button key={person.id} size="small" busy={takeBack.isPending} onClick={restore}>
        Restore {person.fullName}
      </Button>
    );
  }

  return (
    <Dialog
      title="Add Person"
      description="They get their homework by email, and need no account."
      onClose={onClose}
    >
      <DraftForm
        draft={draft}
        submitLabel="Add Person"
        command={{
          isPending: check.isPending || add.isPending,
          error: check.error ?? takeBack.error ?? (archivedId ? null : add.error),
        }}
        onSubmit={check.run}
        onClose={onClose}
      >
        <NameAndEmailFields />
        <GuardianField />
        <ExternalIdField />
        <ChipPicker
          name="groups"
          label="Assign to Group(s)"
          noun="groups"
          failure="Failed to load groups"
          useItems={useGroups}
          describe={({ name }) => ({ name })}
        />
        <OpenHomeworkOffer groupIds={groupIds} {...draft.form.register('sendOpenHomework')} />
        <NotesField />
        {archivedId && check.found.length === 0 && (
          <ArchivedNamesake id={archivedId}>{restoreButton}</ArchivedNamesake>
        )}
        {check.found.length > 0 && (
          <DuplicateQuestion
            question={`You already have ${described(check.found)}. Is ${fullName.trim()} someone else?`}
          >
            {check.found.map((person) =>
              person.archived ? (
                restoreButton(person)
              ) : (
                <ButtonLink key={person.id} size="small" to={personAddress(person.id)}>
                  Open {person.fullName}
                </ButtonLink>
              ),
            )}
            <Button size="small" onClick={addAsTyped}>
              Add as a New Person
            </Button>
          </DuplicateQuestion>
        )}
      </DraftForm>
    </Dialog>
  );
}
