import { Alert, Dialog, Stack } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import type { RecipientProps } from '../actions/dialog-props';
import { EarlierAttempts } from './earlier-attempts';
import { FeedbackForm } from './feedback-form';

export function PaperFeedbackDialog({ recipient, onClose }: RecipientProps): ReactNode {
  const { fullName, title, status, redo } = recipient;
  const standing = redo ? 'redo' : status === 'done' ? 'reviewed' : 'submitted';
  // This dialog shows no hand-in, so one that comes meanwhile must not be reviewed from it.
  const [submittedAt] = useState(recipient.submittedAt);
  return (
    <Dialog
      title={`Feedback for ${fullName}`}
      description={`${title}. It is marked as done, unless you ask for it again.`}
      onClose={onClose}
    >
      <Stack>
        {recipient.submittedAt !== submittedAt && (
          <Alert tone="warning">
            {fullName} has handed in since you opened this. Close it and choose View Hand-in: what you have
            written is kept.
          </Alert>
        )}
        <EarlierAttempts work={recipient} submittedAt={submittedAt} />
        <FeedbackForm work={recipient} standing={standing} submittedAt={submittedAt} onClose={onClose} />
      </Stack>
    </Dialog>
  );
}
