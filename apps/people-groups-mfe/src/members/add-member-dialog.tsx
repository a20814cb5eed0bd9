import type { Group } from '@chalkpost/api-client';
import { Choice, Dialog, Stack, useDraft } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { ExistingMemberForm } from './existing-member-form';
import type { MemberValues } from './joining';
import { NewMemberForm } from './new-member-form';
import { OpenHomeworkOffer } from './open-homework-offer';

const modes = { new: 'Add New Person', existing: 'Add Existing Person' };
const blank: MemberValues = { fullName: '', email: '', sendOpenHomework: false };

type Mode = keyof typeof modes;

interface AddMemberProps {
  group: Group;
  mode: Mode;
  onMode: (mode: Mode) => void;
  onClose: () => void;
}

export function AddMemberDialog({ group, mode: first, onMode, onClose }: AddMemberProps): ReactNode {
  // A radio button must respond at once, and the URL follows a moment later.
  const [mode, setMode] = useState(first);
  const draft = useDraft(`group:${group.id}:member`, blank);
  const Form = mode === 'new' ? NewMemberForm : ExistingMemberForm;

  function choose(chosen: Mode) {
    setMode(chosen);
    onMode(chosen);
  }

  return (
    <Dialog title={`Add Member to ${group.name}`} onClose={onClose}>
      <Stack>
        <Choice label="Who is joining?" options={modes} value={mode} onChange={choose} />
        <Form group={group} draft={draft} onClose={onClose}>
          <OpenHomeworkOffer groupIds={[group.id]} {...draft.form.register('sendOpenHomework')} />
        </Form>
      </Stack>
    </Dialog>
  );
}
