import type { Submission } from '@chalkpost/api-client';
import { formatScore } from '@chalkpost/contract';
import { Badge, type Tone } from '@chalkpost/ui';
import type { ReactNode } from 'react';

const standings: Record<Submission['status'], [word: string, tone: Tone]> = {
  submitted: ['To review', 'info'],
  reviewed: ['Reviewed', 'success'],
  redo: ['To redo', 'warning'],
};

export function SubmissionBadges({ submission }: { submission: Submission }): ReactNode {
  const { status, late, onTimeAt, score, maxScore, marksHeld, replyId } = submission;
  const [word, tone] = standings[status];
  return (
    <>
      <Badge tone={tone}>{status === 'submitted' && score !== null ? 'Not returned' : word}</Badge>
      {marksHeld && <Badge tone="info">Marks held</Badge>}
      {late && <Badge tone="warning">Late</Badge>}
      {onTimeAt && <Badge>Changed after the due time</Badge>}
      {replyId && <Badge>By email</Badge>}
      {score !== null && <Badge>Score {formatScore(score, maxScore)}</Badge>}
    </>
  );
}
