import { api, useCommand, type Recipient, type Reviewing, type Submission } from '@chalkpost/api-client';
import { addDays, DAYS_TO_REDO } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import {
  Alert,
  Button,
  ConflictChoices,
  DialogActions,
  DraftNotice,
  FailureAlert,
  Stack,
  useTimes,
} from '@chalkpost/ui';
import { useQueryClient } from '@tanstack/react-query';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { workParams } from '../actions/work';
import { useWallClock } from '../dates/use-wall-clock';
import { FeedbackText } from '../markdown/feedback-text';
import type { TypedAhead } from './typed-ahead';
import { useReviewDraft } from './use-review-draft';
import { describeReview, reviewRequest, type ReviewValues } from './review-values';
import { ReviewFields } from './review-fields';

interface FeedbackFormProps {
  work: Submission | Recipient;
  standing: Submission['status'];
  /** When the hand-in on screen was made. Work on paper has no such time. */
  submittedAt: string | null;
  autoFocus?: boolean;
  /** This form opened because the previous review was saved. */
  followsSave?: boolean;
  typedAhead?: TypedAhead;
  onNext?: () => void;
  onClose: () => void;
}

/** In milliseconds: longer than the slowest double click, and shorter than any reading. */
const tooSoon = 1_500;

const holdUps = {
  hasty: 'The last review is saved. This is the next hand-in, and it has not been reviewed yet.',
  redo: 'Nothing was saved: this was sent back to redo in another tab. To go ahead all the same, save again.',
};

export function FeedbackForm(props: FeedbackFormProps): ReactNode {
  const { work, standing, submittedAt, autoFocus, followsSave, typedAhead, onNext, onClose } = props;
  const { notify } = useShell();
  const client = useQueryClient();
  const times = useTimes();
  const { now, at } = useWallClock();
  const { draft, conflicts, ready, failure, retry, held } = useReviewDraft(work, standing);
  const current = draft.form.getValues();
  // A week from today, or what was left if that is more.
  const usualDate = [addDays(now.date, DAYS_TO_REDO), at(work.dueDate).date].sort()[1] ?? '';

  const [triedFor, setTriedFor] = useState<string | null>();
  const [knownRedo, setKnownRedo] = useState(work.reviewedAt);
  const [holdUp, setHoldUp] = useState<keyof typeof holdUps>();
  const afterwards = useRef(onClose);
  // What follows a save that was asked for before the form was ready.
  const waiting = useRef<() => void>(undefined);
  const review = useCommand(
    (body: Reviewing, headers) =>
      api.POST('/instances/{id}/recipients/{personId}/review', { params: workParams(work), body, headers }),
    {
      draftName: draft.storageName,
      onSuccess: (_, body) => {
        draft.confirm();
        notify({ tone: 'success', message: describeReview(body, work.fullName, held) });
        afterwards.current();
      },
      // A refusal tells the teacher to look at what is newer, which live updates may not have brought.
      onError: () => {
        typedAhead?.end();
        void client.invalidateQueries();
      },
    },
  );

  const form = useRef<HTMLFormElement>(null);
  const untouchedSince = useRef(-Infinity);
  const takeTyped = useEffectEvent(() => {
    const typed = typedAhead?.end();
    if (typed && followsSave)
      draft.change({ feedback: [current.feedback, typed].filter(Boolean).join('\n') });
  });
  useEffect(() => takeTyped(), []);
  useLayoutEffect(() => {
    if (!followsSave) return;
    untouchedSince.current = performance.now();
    // Outside the field, letters would turn the pager. On a phone, the keyboard would cover the work.
    if (matchMedia('(pointer: coarse)').matches) return;
    form.current?.querySelector('textarea')?.focus({ preventScroll: true });
  }, [followsSave]);

  function save(event: SyntheticEvent, then: () => void) {
    event.preventDefault();
    if (performance.now() - untouchedSince.current < tooSoon) return setHoldUp('hasty');
    if (ready) return submit(then);
    waiting.current = then;
    if (failure) retry();
  }

  function submit(then: () => void) {
    setKnownRedo(work.reviewedAt);
    if (standing === 'redo' && work.reviewedAt !== knownRedo) return setHoldUp('redo');
    setHoldUp(undefined);
    conflicts.noteTry(conflicts.list.length > 0);
    if (conflicts.list.length > 0) return;
    afterwards.current = then;
    setTriedFor(submittedAt);
    const send = (values: ReviewValues) => {
      if (then === onNext) typedAhead?.start();
      review.run({
        ...reviewRequest({ ...values, dueDate: values.dueDate || usualDate }, draft.saved),
        ...(submittedAt ? { submittedAt } : { onPaper: true }),
        reviewedAt: work.reviewedAt,
      });
    };
    void draft.form.handleSubmit(send)();
  }

  const resume = useEffectEvent(() => {
    const then = waiting.current;
    waiting.current = undefined;
    if (then && ready) submit(then);
  });
  useEffect(() => resume(), [ready]);

  function saveByKeys(event: KeyboardEvent) {
    typedAhead?.hear(event);
    if (event.key !== 'Enter') return;
    if (event.repeat && (event.ctrlKey || event.metaKey)) event.preventDefault();
    else if (event.ctrlKey || event.metaKey) save(event, onNext ?? onClose);
  }

  function touched() {
    untouchedSince.current = -Infinity;
    if (holdUp === 'hasty') setHoldUp(undefined);
  }

  const wordless = !current.feedback.trim() && !current.score.trim();
  const giveLabel = work.noMailReason || held ? 'Save Feedback' : 'Send Feedback';
  const saveLabel = current.redo ? 'Ask to Redo' : wordless ? 'Mark Reviewed' : giveLabel;
  const main = { variant: 'primary', type: 'submit', title: 'Ctrl+Enter', busy: review.isPending } as const;

  return (
    <form
      ref={form}
      noValidate
      onSubmit={(event) => save(event, onNext ?? onClose)}
      onKeyDown={saveByKeys}
      onChange={touched}
    >
      <Stack>
        {standing === 'redo' && (
          <Alert tone="warning">
            You asked for this again by {times.dateTime(work.dueDate)}.{work.feedback && ' You wrote: '}
            <FeedbackText
              feedback={work.feedback}
              feedbackHtml={'feedbackHtml' in work ? work.feedbackHtml : undefined}
            />
          </Alert>
        )}
        <ReviewFields
          form={draft.form}
          usualDate={usualDate}
          work={work}
          held={held}
          autoFocus={autoFocus}
          saving={review.isPending}
          onInsert={touched}
        />
        <DraftNotice {...draft} />
        <ConflictChoices conflicts={conflicts} />
        {holdUp && <Alert tone={holdUp === 'hasty' ? 'info' : 'danger'}>{holdUps[holdUp]}</Alert>}
        <FailureAlert error={failure ?? (triedFor === submittedAt ? review.error : null)} />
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
