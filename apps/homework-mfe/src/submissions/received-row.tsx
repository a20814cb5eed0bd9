import { api, useCommand, type Reviewing, type Submission } from '@chalkpost/api-client';
import { counted, deskAddress } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button, ButtonLink, Muted, useTimes } from '@chalkpost/ui';
import { useId, type ReactNode } from 'react';
import { allows } from '../actions/allows';
import { workParams } from '../actions/work';
import { SubmissionBadges } from '../review/submission-badges';
import { useReviewOverlay } from '../review/use-review-overlay';
import { HomeworkLink } from './homework-link';
import styles from './received.module.css';
import { reviewEffect } from './review-effect';

interface ReceivedRowProps {
  submission: Submission;
  selected: boolean;
  onSelect: (on: boolean, range: boolean) => void;
}

export function ReceivedRow({ submission, selected, onSelect }: ReceivedRowProps): ReactNode {
  const { fullName, title, submittedAt } = submission;
  const id = useId();
  const times = useTimes();
  return (
    <article className={styles.row} aria-labelledby={id} data-selected={selected}>
      <label className={styles.tick}>
        <input
          type="checkbox"
          aria-label={`Select ${fullName}, ${title}`}
          checked={selected}
          onChange={({ target, nativeEvent }) =>
            onSelect(target.checked, (nativeEvent as MouseEvent).shiftKey)
          }
        />
      </label>
      <div className={styles.who}>
        <h2 id={id} dir="auto">
          {fullName}
        </h2>
        <Muted>{times.dateTime(submittedAt)}</Muted>
      </div>
      <div className={styles.what}>
        <HomeworkLink work={submission} />
        <Muted>{gistOf(submission)}</Muted>
      </div>
      <div className={styles.badges}>
        <SubmissionBadges submission={submission} />
      </div>
      <div className={styles.actions}>
        <Actions submission={submission} />
      </div>
    </article>
  );
}

function gistOf({ answer, checklist, files, questionCount, answeredCount }: Submission) {
  const ticks = checklist.filter(({ ticked }) => ticked).length;
  return [
    answeredCount !== null && `${answeredCount} of ${counted(questionCount, 'question')} answered`,
    checklist.length > 0 && `${ticks} of ${checklist.length} ticked`,
    files.length > 0 && counted(files.length, 'file'),
    answer.trim().slice(0, 200),
  ]
    .filter(Boolean)
    .join(' · ');
}

const look = { size: 'small', variant: 'ghost' } as const;

function Actions({ submission }: { submission: Submission }) {
  const { instanceId, personId, fullName, type, submittedAt } = submission;
  const { notify } = useShell();
  const { open } = useReviewOverlay();
  const effect = reviewEffect(submission);
  const returns = effect === 'returns';
  const markReviewed = useCommand(
    (body: Reviewing, headers) =>
      api.POST('/instances/{id}/recipients/{personId}/review', {
        params: workParams(submission),
        body,
        headers,
      }),
    {
      repeatable: true,
      onSuccess: () =>
        notify({
          tone: 'success',
          message: `${returns ? 'Marks returned to' : 'Marked as reviewed for'} ${fullName}`,
        }),
      onError: ({ message }) => notify({ tone: 'error', message }),
    },
  );

  return (
    <>
      {type === 'worksheet' && allows(submission, 'review') ? (
        <ButtonLink {...look} to={deskAddress(instanceId, { personId })}>
          View Full
        </ButtonLink>
      ) : (
        <Button {...look} onClick={() => open(submission)}>
          View Full
        </Button>
      )}
      {allows(submission, 'review') && (
        <Button {...look} onClick={() => open(submission, { writing: true })}>
          Feedback
        </Button>
      )}
      {effect && (
        <Button
          {...look}
          busy={markReviewed.isPending}
          onClick={() => markReviewed.run({ submittedAt, reviewedAt: null })}
        >
          {returns ? 'Return Marks' : 'Mark Reviewed'}
        </Button>
      )}
    </>
  );
}
