import { Dialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { RecipientProps } from '../actions/dialog-props';
import { FeedbackForm } from './feedback-form';

export function PaperFeedbackDialog({ recipient, onClose }: RecipientProps): ReactNode {
  const { fullName, title, status, redo } = recipient;
  const standing = status === 'done' && !redo ? 'reviewed' : 'submitted';
  return (
    <Dialog
      title={`Feedback for ${fullName}`}
      description={`${title}. It is marked as done, unless you ask for it again.`}
      onClose={onClose}
    >
      <FeedbackForm
        work={recipient}
        standing={standing}
        submittedAt={recipient.submittedAt ?? undefined}
        onClose={onClose}
      />
    </Dialog>
  );
}
