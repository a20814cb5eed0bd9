import { useInstances, type Group } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Checkbox, Choice, Dialog, Muted, Stack } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { ExistingMemberForm } from './existing-member-form';
import { NewMemberForm } from './new-member-form';

const modes = { new: 'Add New Person', existing: 'Add Existing Person' };

export function AddMemberDialog({ group, onClose }: { group: Group; onClose: () => void }): ReactNode {
  const { notify } = useShell();
  const [mode, setMode] = useState<keyof typeof modes>('new');
  const [sendOpenHomework, setSendOpenHomework] = useState(false);
  const open = useInstances({ groupId: group.id, offered: true }).data?.items;
  const Form = mode === 'new' ? NewMemberForm : ExistingMemberForm;

  function added(fullName: string) {
    notify({ tone: 'success', message: `${fullName} has been added to ${group.name}` });
    onClose();
  }

  return (
    <Dialog title={`Add Member to ${group.name}`} onClose={onClose}>
      <Stack>
        <Choice label="Who is joining?" options={modes} value={mode} onChange={setMode} />
        <Form group={group} sendOpenHomework={sendOpenHomework} onAdded={added} onCancel={onClose}>
          {open && open.length > 0 && (
            <Stack gap={0}>
              <Checkbox
                label="Also send them the group's open homework"
                checked={sendOpenHomework}
                onChange={(event) => setSendOpenHomework(event.target.checked)}
              />
              <Muted clamp>{open.map((instance) => instance.title).join(', ')}</Muted>
            </Stack>
          )}
        </Form>
      </Stack>
    </Dialog>
  );
}
