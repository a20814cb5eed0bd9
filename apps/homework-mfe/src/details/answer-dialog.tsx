import { answer, api, type Recipient } from '@chalkpost/api-client';
import { Dialog, EmptyState, Loaded, Prose, useTimes } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface AnswerDialogProps {
  instanceId: string;
  recipient: Recipient;
  onClose: () => void;
}

export function AnswerDialog({ instanceId, recipient, onClose }: AnswerDialogProps): ReactNode {
  const { personId, fullName, submittedAt, late } = recipient;
  const times = useTimes();
  const query = { instanceId, personId, limit: 1 };
  const submissions = useQuery({
    queryKey: ['/submissions', query],
    queryFn: () => answer(api.GET('/submissions', { params: { query } })),
  });
  const handedIn = submittedAt
    ? `Handed in ${times.dateTime(submittedAt)}${late ? ', late' : ''}`
    : undefined;

  return (
    <Dialog title={`Answer from ${fullName}`} description={handedIn} wide onClose={onClose}>
      <Loaded query={submissions} failure="Failed to load the answer">
        {({ items: [submission] }) =>
          submission ? <Prose>{submission.answer}</Prose> : <EmptyState title="There is no answer to show" />
        }
      </Loaded>
    </Dialog>
  );
}
