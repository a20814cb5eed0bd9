import { answer, api, type Submission } from '@chalkpost/api-client';
import { deskAddress } from '@chalkpost/contract';
import { Alert, Button, ButtonLink, Dialog, EmptyState, Loaded, Row, Stack } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { ClipboardCheck } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import { allows } from '../actions/allows';
import { workKey, type WorkName } from '../actions/work';
import { useSubmissions } from '../submissions/requests';
import { EarlierAttempts } from './earlier-attempts';
import { FeedbackForm } from './feedback-form';
import { HandIn } from './hand-in';
import { Pager } from './pager';
import styles from './review.module.css';
import { SubmissionBadges } from './submission-badges';
import { TypedAhead } from './typed-ahead';
import { useNeighbours } from './use-neighbours';
import { useReviewOverlay } from './use-review-overlay';

interface ReviewDialogProps {
  work: WorkName;
  /** The hand-ins that next and previous go through. */
  among: Parameters<typeof useSubmissions>[0];
}

export function ReviewDialog({ work, among }: ReviewDialogProps): ReactNode {
  const { open, close } = useReviewOverlay();
  const queue = useSubmissions(among);
  const own = useQuery({
    queryKey: ['/submissions', work],
    queryFn: () => answer(api.GET('/submissions', { params: { query: work } })),
    gcTime: 0,
  });
  const [lastStep, setLastStep] = useState<{ to: string; afterSaving: boolean }>();
  const [typedAhead] = useState(() => new TypedAhead());
  const step = lastStep?.to === workKey(work) ? lastStep : undefined;
  // Going to the next shows what the list has at once, so as not to flicker. On opening, the list may be an old one.
  const listed = step && queue.data?.items.find((item) => workKey(item) === step.to);
  const data = own.data?.items ?? (listed && [listed]);
  const submission = data?.[0];
  const neighbours = useNeighbours(queue, submission);
  const { next } = neighbours;

  function go(to: WorkName, afterSaving = false) {
    setLastStep({ to: workKey(to), afterSaving });
    open(to);
  }

  const desk = deskAddress(work.instanceId, { personId: work.personId });
  // The desk has no canceled work.
  const isInDesk = submission !== undefined && allows(submission, 'review');
  if (isInDesk && submission.type === 'worksheet') return <Navigate to={desk} replace />;

  return (
    <Dialog
      title={submission ? `Hand-in from ${submission.fullName}` : 'Hand-in'}
      description={submission?.title}
      wide="split"
      forReading
      onClose={close}
    >
      <Loaded query={{ data, error: own.error, refetch: own.refetch }} failure="Failed to load the hand-in">
        {() =>
          submission ? (
            <Stack>
              <Row spread>
                <Row>
                  <SubmissionBadges submission={submission} />
                </Row>
                <Row>
                  {isInDesk && (
                    <ButtonLink size="small" variant="ghost" icon={ClipboardCheck} to={desk}>
                      Open in Desk
                    </ButtonLink>
                  )}
                  <Pager {...neighbours} onGo={go} />
                </Row>
              </Row>
              <Review
                key={workKey(work)}
                latest={submission}
                followsSave={step?.afterSaving ?? false}
                typedAhead={typedAhead}
                onNext={next && (() => go(next, true))}
              />
            </Stack>
          ) : (
            <EmptyState title="There is no hand-in to show" />
          )
        }
      </Loaded>
    </Dialog>
  );
}

interface ReviewProps {
  latest: Submission;
  followsSave: boolean;
  typedAhead: TypedAhead;
  onNext?: () => void;
}

function Review({ latest, followsSave, typedAhead, onNext }: ReviewProps) {
  const { writing, close } = useReviewOverlay();
  const top = useRef<HTMLDivElement>(null);
  // A newer hand-in must not silently replace the one on screen, or it could be reviewed unread.
  const [read, setRead] = useState(latest);
  const outdated = read.submittedAt !== latest.submittedAt;

  function showLatest() {
    setRead(latest);
    top.current?.scrollIntoView();
  }

  useEffect(() => {
    if (!writing) top.current?.closest('[role=dialog]')?.parentElement?.scrollTo(0, 0);
  }, [writing]);

  const showButton = (
    <Button size="small" onClick={showLatest}>
      Show the New Hand-in
    </Button>
  );
  return (
    <div ref={top} className={styles.sides}>
      <div className={styles.attempts}>
        <HandIn submission={outdated ? read : latest} />
        <EarlierAttempts work={latest} submittedAt={read.submittedAt} />
      </div>
      <div className={styles.beside}>
        {outdated && (
          <Alert tone="warning" action={showButton}>
            {latest.fullName} has handed in again since you opened this.
          </Alert>
        )}
        {allows(latest, 'review') ? (
          <FeedbackForm
            work={latest}
            standing={latest.status}
            submittedAt={read.submittedAt}
            autoFocus={writing}
            followsSave={followsSave}
            typedAhead={typedAhead}
            onNext={onNext}
            onClose={close}
          />
        ) : (
          <Alert tone="info">
            This homework was canceled for {latest.fullName}, so it cannot be reviewed.
          </Alert>
        )}
      </div>
    </div>
  );
}
