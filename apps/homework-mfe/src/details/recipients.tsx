import { useRecipients, type Instance, type Recipient } from '@chalkpost/api-client';
import {
  Avatar,
  Badge,
  Button,
  EmptyState,
  List,
  ListRow,
  Muted,
  Paged,
  StatusBadge,
  Strong,
} from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { AnswerDialog } from './answer-dialog';
import { ResendButton } from './resend-button';

export function Recipients({ instance }: { instance: Instance }): ReactNode {
  const recipients = useRecipients(instance.id);
  const nobody =
    instance.status === 'pending' ? 'Recipients are listed once it leaves.' : 'It was sent to nobody.';
  return (
    <Paged query={recipients} failure="Failed to fetch students" empty={<EmptyState title={nobody} />}>
      {(items) => (
        <List label="Recipients">
          {items.map((recipient) => (
            <RecipientRow key={recipient.personId} instanceId={instance.id} recipient={recipient} />
          ))}
        </List>
      )}
    </Paged>
  );
}

function RecipientRow({ instanceId, recipient }: { instanceId: string; recipient: Recipient }) {
  const { fullName, email, status, delivery, deliveryDetail, submittedAt, late } = recipient;
  const [reading, setReading] = useState(false);
  const owed = !['submitted', 'done', 'canceled'].includes(status);
  const undelivered = owed && delivery !== 'sent' && delivery !== 'queued';
  const unsubscribed = delivery === 'unsubscribed';

  const end = (
    <>
      {submittedAt && (
        <Button size="small" onClick={() => setReading(true)}>
          Read Answer
        </Button>
      )}
      {undelivered && !unsubscribed && <ResendButton instanceId={instanceId} recipient={recipient} />}
      {late && <Badge tone="warning">Late</Badge>}
      {undelivered ? <Badge tone="danger">Not delivered</Badge> : <StatusBadge status={status} />}
    </>
  );

  return (
    <ListRow mark={<Avatar name={fullName} />} end={end}>
      <Strong>{fullName}</Strong>
      <Muted>{email}</Muted>
      {owed && <Muted>{unsubscribed ? 'They have unsubscribed from your emails.' : deliveryDetail}</Muted>}
      {reading && (
        <AnswerDialog instanceId={instanceId} recipient={recipient} onClose={() => setReading(false)} />
      )}
    </ListRow>
  );
}
