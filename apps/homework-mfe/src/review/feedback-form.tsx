import { api, useCommand, type Recipient, type Reviewing, type Submission } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import {
  Alert,
  Button,
  DialogActions,
  DraftNotice,
  FailureAlert,
  Stack,
  useDraft,
  useTimes,
} from '@chalkpost/ui';
import { useRef, useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import { useWatch } from 'react-hook-form';
import { fetchRecipient, workKey, workParams } from '../actions/work';
import { addDays } from '../dates/calendar';
import { useWallClock } from '../dates/use-wall-clock';
import { describeReview, reviewRequest, type Verdict } from './verdict';
import { VerdictFields } from './verdict-fields';

interface FeedbackFormProps {
  work: Submission | Recipient;
  standing: Submission['status'];
  /** That of the hand-in which the teacher has before them. Work on paper has none. */
  submittedAt?: string;
  autoFocus?: boolean;
  onNext?: () => void;
  onClose: () => void;
}

export function FeedbackForm(props: FeedbackFormProps): ReactNode {
  const { work, standing, submittedAt, autoFocus, onNext, onClose } = props;
  const { notify } = useShell();
  const times = useTimes();
  const { now, at } = useWallClock();
  const given = standing === 'reviewed' ? work : undefined;
  const saved = {
    feedback: given?.feedback ?? '',
    score: String(given?.score ?? ''),
    redo: false,
    dueDate: '',
  };
  const draft = useDraft<Verdict>(`feedback:${workKey(work)}`, saved);
  const verdict = useWatch({ control: draft.form.control }) as Verdict;
  // A week from today, or what was left if that is more.
  const usualDate = [addDays(now.date, 7), at(work.dueDate).date].sort()[1] ?? '';

  const [triedFor, setTriedFor] = useState<string>();
  const afterwards = useRef(onClose);
  const review = useCommand(
    async (body: Reviewing, headers) => {
      // The server can tell a newer hand-in from an older one, but not from none.
      if (!body.submittedAt && (await fetchRecipient(work)).submittedAt)
        throw new Error('They have handed in since you opened this. Look at it first.');
      return api.POST('/instances/{id}/recipients/{personId}/review', {
        params: workParams(work),
        body,
        headers,
      });
    },
    {
      draftName: draft.storageName,
      onSuccess: (_, body) => {
        draft.confirm();
        notify({ tone: 'success', message: describeReview(body, work.fullName) });
        afterwards.current();
      },
    },
  );

  function save(event: SyntheticEvent, then: () => void) {
    event.preventDefault();
    afterwards.current = then;
    setTriedFor(submittedAt);
    void draft.form.handleSubmit((values) =>
      review.run({ ...reviewRequest({ ...values, dueDate: values.dueDate || usualDate }), submittedAt }),
    )();
  }

  function saveByKeys(event: KeyboardEvent) {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) save(event, onNext ?? onClose);
  }

  const wordless = !verdict.feedback.trim() && !verdict.score.trim();
  const saveLabel = verdict.redo ? 'Ask to Redo' : wordless ? 'Mark Reviewed' : 'Send Feedback';
  const main = { variant: 'primary', type: 'submit', title: 'Ctrl+Enter', busy: review.isPending } as const;

  return (
    <form noValidate onSubmit={(event) => save(event, onNext ?? onClose)} onKeyDown={saveByKeys}>
      <Stack>
        {standing === 'redo' && (
          <Alert tone="warning">
            You asked for this again by {times.dateTime(work.dueDate)}.
            {work.feedback && ` You wrote: ${work.feedback}`}
          </Alert>
        )}
        <VerdictFields form={draft.form} usualDate={usualDate} autoFocus={autoFocus} />
        <DraftNotice {...draft} />
        <FailureAlert error={triedFor === submittedAt ? review.error : null} />
      </Stack>
      <DialogActions>
        {onNext ? (
          <>
            <Button busy={review.isPending} onClick={(event) => save(event, onClose)}>
              {saveLabel}
            </Button>
            <Button {...main}>Save and Next</Button>
          </>
        ) : (
          <Button {...main}>{saveLabel}</Button>
        )}
      </DialogActions>
    </form>
  );
}
