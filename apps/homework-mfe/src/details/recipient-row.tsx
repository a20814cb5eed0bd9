import type { Instance, InstancePart, Recipient } from '@chalkpost/api-client';
import { deskAddress, formatScore, isOwed, recipientLabels, returnLabels } from '@chalkpost/contract';
import { Avatar, Badges, Button, ButtonLink, Muted, Strong, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { DeliveryRemedy } from '../actions/delivery-remedy';
import { RecipientMenu } from '../actions/recipient-menu';
import { useReviewOverlay } from '../review/use-review-overlay';
import { DeliveryNote } from '../status/delivery-note';
import styles from './recipients.module.css';

interface RowProps {
  instance: Instance;
  /** The group under whose heading the row stands. */
  part?: InstancePart;
  recipient: Recipient;
}

export function RecipientRow({ instance, part, recipient }: RowProps): ReactNode {
  const { fullName, email, status, dueDate, nextReminderAt, submittedAt, onTimeAt, score } = recipient;
  const times = useTimes();
  const owed = isOwed(recipient);
  const { hasLeft = false, alsoIn = [] } = recipient.inGroup ?? {};
  const facts = [
    hasLeft && `Has left ${part?.name ?? 'the group'}`,
    alsoIn.length > 0 && `${hasLeft ? 'Now' : 'Also'} in ${alsoIn.join(', ')}`,
    owed && dueDate !== (part ?? instance).dueDate && `Due ${times.dateTime(dueDate)}`,
    nextReminderAt && `Next reminder ${times.dateTime(nextReminderAt)}`,
    !owed && submittedAt && `Handed in ${times.dateTime(onTimeAt ?? submittedAt)}`,
    !owed && submittedAt && onTimeAt && `Changed ${times.dateTime(submittedAt)}`,
    score !== null && `Score ${formatScore(score, recipient.maxScore)}`,
  ].filter(Boolean);

  return (
    <li className={styles.recipient} data-canceled={status === 'canceled'}>
      <Avatar name={fullName} />
      <div className={styles.content}>
        <div className={styles.text}>
          <Strong>{fullName}</Strong>
          <Muted>{email}</Muted>
          {facts.length > 0 && <Muted>{facts.join(' · ')}</Muted>}
          <DeliveryNote recipient={recipient} />
        </div>
        <div className={styles.state}>
          <Badges labels={[...recipientLabels(recipient), ...returnLabels(recipient)]} />
          {submittedAt && <HandInButton instance={instance} recipient={recipient} />}
          <DeliveryRemedy recipient={recipient} />
        </div>
      </div>
      <div className={styles.menu}>
        <RecipientMenu recipient={recipient} expectsWork={instance.type !== 'none'} />
      </div>
    </li>
  );
}

function HandInButton({ instance, recipient }: { instance: Instance; recipient: Recipient }) {
  const review = useReviewOverlay();
  return instance.type === 'worksheet' && recipient.status !== 'canceled' ? (
    <ButtonLink size="small" to={deskAddress(instance.id, { personId: recipient.personId })}>
      View Hand-in
    </ButtonLink>
  ) : (
    <Button size="small" onClick={() => review.open(recipient)}>
      View Hand-in
    </Button>
  );
}
