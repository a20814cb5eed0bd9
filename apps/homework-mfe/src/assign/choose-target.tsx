import type { Group, Person } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { DialogForm, MultiPicker, Muted, Picker } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { BackButton } from './back-button';
import { useGroups, usePeople } from './requests';
import { groupsTarget, personTarget, type Target } from './target';

interface ChooseTargetProps {
  kind: Target['kind'];
  onChoose: (target: Target) => void;
  onBack: () => void;
  onClose: () => void;
}

export function ChooseTarget({ kind, onChoose, onBack, onClose }: ChooseTargetProps): ReactNode {
  const [person, setPerson] = useState<Person>();
  const [groups, setGroups] = useState<Group[]>([]);
  const target = person ? personTarget(person) : groupsTarget(groups);

  return (
    <DialogForm
      submitLabel="Continue"
      incomplete={!target}
      onSubmit={() => target && onChoose(target)}
      onCancel={onClose}
      aside={<BackButton onClick={onBack} />}
    >
      {kind === 'person' ? (
        <Picker
          label="Person"
          noun="students"
          empty="No people yet"
          useItems={usePeople}
          describe={({ fullName, email }) => ({ title: fullName, detail: email })}
          value={person}
          onChange={setPerson}
        />
      ) : (
        <>
          <MultiPicker
            label="Groups"
            noun="groups"
            empty="No groups yet"
            useItems={useGroups}
            describe={({ name, memberCount }) => ({ title: name, detail: counted(memberCount, 'member') })}
            value={groups}
            onChange={setGroups}
          />
          <Muted>Choose one or several. Someone who is in two of them gets one email.</Muted>
        </>
      )}
    </DialogForm>
  );
}
