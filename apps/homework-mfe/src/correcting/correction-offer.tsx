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
import { findOutdated, type OutdatedSending, type SavedEdit } from './outdated-sendings';
import { isOut, nameParts, pickParts, showPart } from './sending-text';

const title = 'Correct the Open Sendings Too?';

interface OfferProps {
  edit: SavedEdit;
  /** Called at once if there is nothing to offer. */
  onDone: () => void;
}

export function CorrectionOffer({ edit, onDone }: OfferProps): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['outdated', edit],
    queryFn: () => findOutdated(edit),
    // The list must not change under the teacher's hands. A correction checks that its sending has not either.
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
      description="Your changes are saved. These sendings still have the earlier text."
      onClose={onDone}
    >
      {data ? (
        <Choices edit={edit} sendings={data} onFailed={() => void refetch()} onDone={onDone} />
      ) : (
        <ErrorState
          title="Failed to fetch the open sendings"
          description={error?.message}
          onRetry={refetch}
        />
      )}
    </Dialog>
  );
}

interface ChoicesProps extends OfferProps {
  sendings: OutdatedSending[];
  onFailed: () => void;
}

function Choices({ edit, sendings, onFailed, onDone }: ChoicesProps) {
  const { notify } = useShell();
  const [telling, setTelling] = useState(true);
  // By version, so that a sending which has been corrected elsewhere meanwhile is asked about afresh.
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const keyOf = ({ instance, version }: OutdatedSending) => `${instance.id} ${version}`;
  const isChosen = (sending: OutdatedSending) =>
    chosen[keyOf(sending)] ?? !(sending.instance.correctedAt && sending.unseen.length > 0);
  const wanted = sendings.filter(isChosen);

  const correct = useCommand(
    async (input: { wanted: OutdatedSending[]; telling: boolean }, headers) => {
      for (const { instance, version, parts } of input.wanted)
        await api.POST('/instances/{id}/correct', {
          params: { path: { id: instance.id } },
          headers: { 'Idempotency-Key': `${headers['Idempotency-Key']}-${instance.id}`, 'If-Match': version },
          body: { ...homeworkChanges(pickParts(edit.changes, parts)), notify: input.telling },
        });
    },
    {
      onSuccess: (_, input) => {
        notify({ tone: 'success', message: `${counted(input.wanted.length, 'sending')} corrected` });
        onDone();
      },
      onError: onFailed,
    },
  );

  return (
    <DialogForm
      submitLabel={`Correct ${counted(wanted.length, 'Sending')}`}
      cancelLabel="Leave as Sent"
      incomplete={wanted.length === 0}
      command={correct}
      onSubmit={() => correct.run({ wanted, telling })}
      onCancel={onDone}
    >
      {sendings.map((sending) => (
        <SendingChoice
          key={sending.instance.id}
          sending={sending}
          checked={isChosen(sending)}
          onChange={(checked) => setChosen({ ...chosen, [keyOf(sending)]: checked })}
        />
      ))}
      {edit.changes.type && <Muted>What has been sent keeps its type.</Muted>}
      {sendings.some(({ instance }) => isOut(instance)) && (
        <NotifyField checked={telling} onChange={setTelling} />
      )}
    </DialogForm>
  );
}

interface SendingChoiceProps {
  sending: OutdatedSending;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

function SendingChoice({ sending: { instance, parts, unseen }, checked, onChange }: SendingChoiceProps) {
  const times = useTimes();
  return (
    <Stack gap={1}>
      <Checkbox
        label={`${targetName(instance)}, due ${times.dateTime(instance.dueDate)}`}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <Muted>
        Gets the new {nameParts(parts)}.{!isOut(instance) && ' Nobody has it yet.'}
      </Muted>
      {unseen.map((part) => (
        <div key={part} className={styles.replaced} tabIndex={0}>
          <Muted>This would replace its own {part}:</Muted>
          <Prose>{showPart(homeworkText(instance), part) || 'None'}</Prose>
        </div>
      ))}
    </Stack>
  );
}
