import type { Instance, Recipient } from '@chalkpost/api-client';
import { deskAddress, formatScore, isOwed, recipientLabels, returnLabels } from '@chalkpost/contract';
import {
  Avatar,
  Badges,
  Button,
  ButtonLink,
  Checkbox,
  EmptyState,
  List,
  Muted,
  Paged,
  Strong,
  useTimes,
} from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { DeliveryRemedy } from '../actions/delivery-remedy';
import { RecipientMenu } from '../actions/recipient-menu';
import { useReviewOverlay } from '../review/use-review-overlay';
import { DeliveryNote } from '../status/delivery-note';
import styles from './recipients.module.css';
import { useRecipients } from './requests';
import { useUnreachedFilter } from './use-unreached-filter';

/** With up to this many recipients, the undelivered ones are easy to spot without a filter. */
const few = 10;

export function Recipients({ instance }: { instance: Instance }): ReactNode {
  const [narrowed, setNarrowed] = useUnreachedFilter(instance.id);
  const canNarrow = instance.undeliveredCount > 0 && instance.recipientCount > few;
  const recipients = useRecipients(instance.id, { undelivered: (canNarrow && narrowed) || undefined });
  const nobody =
    instance.status === 'pending' ? 'Recipients are listed once it is sent.' : 'It was sent to nobody.';

  return (
    <>
      {canNarrow && (
        <div className={styles.filter}>
          <Checkbox
            label="Show only those it has not reached"
            checked={narrowed}
            onChange={({ target }) => setNarrowed(target.checked)}
          />
        </div>
      )}
      <Paged query={recipients} failure="Failed to fetch students" empty={<EmptyState title={nobody} />}>
        {(items) => (
          <List label="Recipients">
            {items.map((recipient) => (
              <RecipientRow key={recipient.personId} instance={instance} recipient={recipient} />
            ))}
          </List>
        )}
      </Paged>
    </>
  );
}

function RecipientRow({ instance, recipient }: { instance: Instance; recipient: Recipient }) {
  const { fullName, email, status, dueDate, nextReminderAt, submittedAt, onTimeAt, score } = recipient;
  const times = useTimes();
  const owed = isOwed(recipient);
  const facts = [
    owed && dueDate !== instance.dueDate && `Due ${times.dateTime(dueDate)}`,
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
