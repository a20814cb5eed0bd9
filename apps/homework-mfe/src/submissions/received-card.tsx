import { api, useCommand, type Reviewing, type Submission } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Avatar, Button, Facts, Muted, Row, SummaryCard, useTimes } from '@chalkpost/ui';
import { Check, Eye, Inbox, ListChecks, MessageSquare, Paperclip, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { allows } from '../actions/allows';
import { workParams } from '../actions/work';
import { SubmissionBadges } from '../review/hand-in';
import { useReviewOverlay } from '../review/use-review-overlay';
import { describeReview } from '../review/review-values';
import { HomeworkLink } from './homework-link';

export function ReceivedCard({ submission }: { submission: Submission }): ReactNode {
  const { fullName, status, answer, checklist, files, submittedAt } = submission;
  const { notify } = useShell();
  const times = useTimes();
  const { open } = useReviewOverlay();
  const markReviewed = useCommand(
    (body: Reviewing, headers) =>
      api.POST('/instances/{id}/recipients/{personId}/review', {
        params: workParams(submission),
        body,
        headers,
      }),
    {
      repeatable: true,
      onSuccess: () => notify({ tone: 'success', message: describeReview({}, fullName) }),
      onError: ({ message }) => notify({ tone: 'error', message }),
    },
  );

  const facts: [LucideIcon, string][] = [[Inbox, times.dateTime(submittedAt)]];
  const ticks = checklist.filter(({ ticked }) => ticked).length;
  if (checklist.length > 0) facts.push([ListChecks, `${ticks} of ${checklist.length} ticked`]);
  if (files.length > 0) facts.push([Paperclip, counted(files.length, 'file')]);

  return (
    <SummaryCard
      mark={<Avatar name={fullName} />}
      title={fullName}
      subtitle={<HomeworkLink work={submission} />}
      actions={
        <>
          <Button size="small" icon={Eye} onClick={() => open(submission)}>
            View Full
          </Button>
          {allows(submission, 'review') && (
            <Button size="small" icon={MessageSquare} onClick={() => open(submission, { writing: true })}>
              Feedback
            </Button>
          )}
          {status === 'submitted' && (
            <Button
              size="small"
              icon={Check}
              busy={markReviewed.isPending}
              onClick={() => markReviewed.run({ submittedAt, reviewedAt: null })}
            >
              Mark Reviewed
            </Button>
          )}
        </>
      }
    >
      <Row>
        <SubmissionBadges submission={submission} />
        <Facts items={facts} />
      </Row>
      {answer.trim() && <Muted clamp>{answer.slice(0, 300)}</Muted>}
    </SummaryCard>
  );
}
