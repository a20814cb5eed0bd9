import { api, versioned, type InstanceDetails } from '@chalkpost/api-client';
import { formatWallTime, instanceAddress } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import {
  Alert,
  Button,
  ButtonLink,
  Card,
  ConflictChoices,
  FailureAlert,
  Muted,
  onDemand,
  Row,
  Stack,
  useEdit,
  type WallTime,
} from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useWallClock } from '../dates/use-wall-clock';
import { WallTimeFields } from '../dates/wall-time-fields';
import { dueTime, isoWallTime } from '../dates/wall-times';
import { homeworkChanges, homeworkEditFields } from '../editor/homework-changes';
import { HomeworkFields } from '../editor/homework-fields';
import { homeworkText, type HomeworkText } from '../editor/homework-text';
import { useHomeworkDraft } from '../editor/use-homework-draft';
import { NotifyField } from './notify-field';
import { hasBeenSent, partsThatDiffer, showsToStudents } from './instance-text';
import { remarkingNote } from './remarking-note';

const ReusableText = onDemand(() => import('./reusable-text'), 'ReusableText');

const fields = {
  ...homeworkEditFields,
  due: { label: 'Due date', show: (due?: WallTime) => (due?.date ? formatWallTime(due) : '') },
};

export function CorrectionForm({ instance }: { instance: InstanceDetails }): ReactNode {
  const params = { path: { id: instance.id } };
  const { notify } = useShell();
  const navigate = useNavigate();
  const { now, zone, at } = useWallClock();
  const toText = (details: InstanceDetails): HomeworkText => ({
    ...homeworkText(details),
    due: at(details.dueDate),
  });
  const draft = useHomeworkDraft(`correct:${instance.id}`, toText(instance));
  const isSent = hasBeenSent(instance);
  const [telling, setTelling] = useState(true);

  const save = useEdit(draft, {
    fields,
    read: () => versioned(api.GET('/instances/{id}', { params }), toText),
    write: ({ changes: { due, ...text } }, headers) =>
      api.POST('/instances/{id}/correct', {
        params,
        headers,
        body: { ...homeworkChanges(text, instance.type), dueDate: due && dueTime(due), notify: telling },
      }),
    onSaved: ({ changes }) => {
      const isMailed =
        isSent && telling && (changes.due !== undefined || showsToStudents(draft.saved, changes));
      const message = isMailed ? 'Homework corrected, and the email is queued' : 'Homework corrected';
      notify({ tone: 'success', message });
      void navigate(instanceAddress(instance));
    },
    onError: () => notify({ tone: 'error', message: 'Failed to correct the homework' }),
  });

  const due = { ...at(instance.dueDate), ...draft.text.due };
  const isMoved = isoWallTime(due) !== isoWallTime(draft.base.due ?? at(instance.dueDate));
  const problem = isMoved ? problemWith(due, now) : undefined;
  const remarking = isSent && remarkingNote(partsThatDiffer(draft.saved, draft.text));
  const isUnseen = save.conflicts.unsaved && !isMoved && !showsToStudents(draft.saved, draft.text);
  const submit = draft.form.handleSubmit((text) => save.run(text));

  return (
    <Card>
      <form noValidate onSubmit={(event) => void submit(event)}>
        <Stack>
          {instance.isReusable && <ReusableText instance={instance} draft={draft} />}
          <HomeworkFields draft={draft} rows={10} ofInstance />
          {remarking && <Alert tone="info">{remarking}</Alert>}
          <WallTimeFields
            name="Due"
            value={due}
            error={problem}
            onChange={(moved) => draft.change({ due: moved })}
          />
          <Muted>
            {isSent && 'Whoever you gave longer keeps that, and nothing that is handed in becomes late. '}
            Times are in your zone, {zone}.
          </Muted>
          {isSent && isUnseen && (
            <Muted>The homework looks the same to students, so it is not emailed again.</Muted>
          )}
          {isSent && !isUnseen && <NotifyField checked={telling} onChange={setTelling} />}
          {!isSent && (
            <Muted>
              Nobody has it yet, so nobody needs to be told.
              {instance.isReusable &&
                ' With a text of its own, it no longer follows edits of the reusable homework.'}
            </Muted>
          )}
          <ConflictChoices conflicts={save.conflicts} />
          <FailureAlert error={save.error} />
          <Row>
            <Button
              type="submit"
              variant="primary"
              busy={save.isPending}
              disabled={!save.conflicts.unsaved || problem !== undefined || draft.uploads.list.length > 0}
            >
              Save Correction
            </Button>
            <ButtonLink to={instanceAddress(instance)} onClick={draft.discard}>
              Cancel
            </ButtonLink>
          </Row>
        </Stack>
      </form>
    </Card>
  );
}

function problemWith(due: WallTime, now: WallTime) {
  if (!due.date || !due.time) return { message: 'Please select a due date and time' };
  return isoWallTime(due) <= isoWallTime(now) ? { message: 'This time has already passed' } : undefined;
}
