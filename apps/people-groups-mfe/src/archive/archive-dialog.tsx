import { useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Checkbox, Dialog, DialogForm } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import styles from './archive-dialog.module.css';
import { archive, type RosterKind } from './requests';
import { useRestore } from './use-restore';
import { outcomeOf, someNames, subjectOf } from './wording';

interface ArchiveDialogProps {
  kind: RosterKind;
  ids: string[];
  /** Of all of them, or of the first few. */
  names: string[];
  onClose: () => void;
  onDone?: () => void;
}

export function ArchiveDialog({ kind, onClose, onDone, ...chosen }: ArchiveDialogProps): ReactNode {
  // A live change to the list behind must not alter who is archived, or who Undo restores.
  const [{ ids, names }] = useState(chosen);
  const { notify } = useShell();
  const [archivePeople, setArchivePeople] = useState(false);
  const restore = useRestore(kind);
  const command = useCommand(
    (input: { ids: string[]; archivePeople: boolean }, headers) => archive(kind, input, headers),
    {
      onSuccess: () => {
        notify({
          tone: 'success',
          message: outcomeOf(kind, ids.length, names, 'archived'),
          action: { label: 'Undo', run: () => restore.run(ids, names) },
        });
        onDone?.();
        onClose();
      },
    },
  );

  return (
    <Dialog
      title={`Archive ${subjectOf(kind, ids.length, names)}`}
      description={ids.length > 1 ? someNames(names, ids.length) : undefined}
      onClose={onClose}
    >
      <DialogForm
        submitLabel="Archive"
        command={command}
        onSubmit={() => command.run({ ids, archivePeople })}
        onCancel={onClose}
      >
        <div className={styles.effects}>
          {Object.entries(kind === 'people' ? effectsOnPeople : effectsOnGroups(archivePeople)).map(
            ([heading, effects]) => (
              <section key={heading}>
                <h3>{heading}</h3>
                <ul>
                  {effects.map((effect) => (
                    <li key={effect}>{effect}</li>
                  ))}
                </ul>
              </section>
            ),
          )}
        </div>
        {kind === 'groups' && (
          <Checkbox
            label="Also archive the members who are in no other group"
            checked={archivePeople}
            onChange={({ target }) => setArchivePeople(target.checked)}
          />
        )}
      </DialogForm>
    </Dialog>
  );
}

const openWork = 'Homework that is not yet due is canceled, and nobody is emailed about it.';
const restoring =
  'Homework that is still not due then opens again. Scheduled homework, plans and repeats do not come back.';

const effectsOnPeople = {
  'What stops': [
    'They leave your lists and their groups, get no more email, and no longer count towards your price plan.',
    openWork,
    'Homework that is scheduled for them is canceled, and their plans and repeats end.',
  ],
  'What is kept': [
    'Their details, hand-ins and marks, and their rows in the gradebook. Overdue work stays there as not handed in.',
    `You can restore them at any time, and they rejoin their groups. ${restoring}`,
  ],
};

function effectsOnGroups(archivePeople: boolean) {
  return {
    'What stops': [
      'An archived group leaves your lists, cannot be sent homework, and no longer counts towards your price plan.',
      openWork,
      'Homework that is scheduled for it is canceled, and its plans and repeats end.',
      ...(archivePeople ? ['Members who are in no other group leave People, and get no more email.'] : []),
    ],
    'What is kept': [
      'Its gradebook and its list of members. Overdue work stays there as not handed in, with no reminders.',
      ...(archivePeople ? [] : ['Its members stay in People.']),
      `You can restore it at any time. ${restoring}`,
    ],
  };
}
