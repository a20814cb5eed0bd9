import { api, useCommand } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Checkbox, Dialog, DialogForm, ErrorState, Muted, Prose, Stack, useTimes } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { homeworkChanges } from '../editor/homework-changes';
import { homeworkText } from '../editor/homework-text';
import { targetName } from '../status/target-name';
import styles from './correcting.module.css';
import { NotifyField } from './notify-field';
import { findOutdated, type OutdatedInstance } from './outdated-instances';
import { hasBeenSent, nameParts, showsToStudents } from './instance-text';
import type { SavedEdit } from './passed-on';
import { remarkingNote } from './remarking-note';

const title = 'Correct the Open Homework Too?';

interface OfferProps {
  edit: SavedEdit;
  /** Called at once if there is nothing to offer. */
  onDone: () => void;
}

export function CorrectionOffer({ edit, onDone }: OfferProps): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['outdated', edit],
    queryFn: () => findOutdated(edit),
    // The list must not change while the teacher chooses. Each correction checks that its instance is unchanged.
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  const finish = useEffectEvent(onDone);
  const isEmpty = data?.length === 0;
  useEffect(() => {
    if (isEmpty) finish();
  }, [isEmpty]);

  if (isEmpty || (!data && !error)) return null;
  return (
    <Dialog
      title={title}
      description="Your changes are saved. This sent or scheduled homework still has the earlier text."
      onClose={onDone}
    >
      {data ? (
        <Choices edit={edit} outdated={data} onFailed={() => void refetch()} onDone={onDone} />
      ) : (
        <ErrorState
          title="Failed to fetch the open homework"
          description={error?.message}
          onRetry={refetch}
        />
      )}
    </Dialog>
  );
}

interface ChoicesProps extends OfferProps {
  outdated: OutdatedInstance[];
  onFailed: () => void;
}

function Choices({ edit, outdated, onFailed, onDone }: ChoicesProps) {
  const { notify } = useShell();
  const [telling, setTelling] = useState(true);
  // Keyed by version, so that the teacher is asked again about an instance that was corrected elsewhere meanwhile.
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const keyOf = ({ instance, version }: OutdatedInstance) => `${instance.id} ${version}`;
  const isChosen = (item: OutdatedInstance) => chosen[keyOf(item)] ?? !replacesOwnWork(item);
  const wanted = outdated.filter(isChosen);
  const remarking = remarkingNote(
    wanted.flatMap(({ instance, parts }) => (hasBeenSent(instance) ? parts : [])),
  );

  const correct = useCommand(
    async (input: { wanted: OutdatedInstance[]; telling: boolean }, headers) => {
      for (const { instance, version, changes } of input.wanted)
        await api.POST('/instances/{id}/correct', {
          params: { path: { id: instance.id } },
          headers: { 'Idempotency-Key': `${headers['Idempotency-Key']}-${instance.id}`, 'If-Match': version },
          body: { ...homeworkChanges(changes, instance.type), notify: input.telling },
        });
    },
    {
      onSuccess: (_, input) => {
        notify({ tone: 'success', message: `${counted(input.wanted.length, 'correction')} made` });
        onDone();
      },
      onError: onFailed,
    },
  );

  return (
    <DialogForm
      submitLabel={`Make ${counted(wanted.length, 'Correction')}`}
      cancelLabel="Leave as Sent"
      incomplete={wanted.length === 0}
      command={correct}
      onSubmit={() => correct.run({ wanted, telling })}
      onCancel={onDone}
    >
      {outdated.map((item) => (
        <InstanceChoice
          key={item.instance.id}
          item={item}
          checked={isChosen(item)}
          onChange={(checked) => setChosen({ ...chosen, [keyOf(item)]: checked })}
        />
      ))}
      {remarking && <Muted>{remarking}</Muted>}
      {edit.changes.type && <Muted>What has been sent keeps its type.</Muted>}
      {outdated.some(
        ({ instance, changes }) => hasBeenSent(instance) && showsToStudents(homeworkText(instance), changes),
      ) && <NotifyField checked={telling} onChange={setTelling} />}
    </DialogForm>
  );
}

/** Marking changes keys, the rubric and the maximum without making a correction. */
function replacesOwnWork({ instance, replaced }: OutdatedInstance) {
  return replaced.some(
    ({ part }) => instance.correctedAt || ['questions', 'rubric', 'maxScore'].includes(part),
  );
}

interface InstanceChoiceProps {
  item: OutdatedInstance;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

function InstanceChoice({ item, checked, onChange }: InstanceChoiceProps) {
  const { instance, parts, replaced, kept } = item;
  const times = useTimes();
  return (
    <Stack gap={1}>
      <Checkbox
        label={`${targetName(instance)}, due ${times.dateTime(instance.dueDate)}`}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <Muted>
        Gets the new {nameParts(parts)}.
        {kept.length > 0 && ` Keeps its own changes to the ${nameParts(kept)}.`}
        {!hasBeenSent(instance) && ' Nobody has it yet.'}
      </Muted>
      {replaced.map(({ part, text }) => (
        <div key={part} className={styles.replaced} tabIndex={0}>
          <Muted>This would replace its own {nameParts([part])}:</Muted>
          <Prose>{text}</Prose>
        </div>
      ))}
    </Stack>
  );
}
