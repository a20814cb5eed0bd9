import { isSame, type Recorded } from '@chalkpost/rules';
import { attemptsAfter, contentOfReview } from '../hand-ins/attempts.rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import type { PendingMail, Recipient } from '../recipients/recipient.rules';

/** How long the mail about a changed mark waits for further changes. */
const REMARK_MAIL_DELAY = 5 * 60_000;

/** What marking changes in a recipient, over and above what the event means otherwise. */
export function markingChangedBy(
  recipient: Recipient,
  event: Recorded<InstanceEvent>,
): Partial<Recipient> | undefined {
  switch (event.type) {
    case 'WorkChecked':
    case 'WorkMarked':
      return { sheet: event.personal ?? undefined };
    case 'WorkSubmitted':
      return settled(recipient);
    case 'WorkReopened':
      return event.data.remarked ? { isLocked: true } : settled(recipient);
    case 'WorkReviewed':
      if (event.data.remarked && event.data.notify)
        return { pendingMail: pendingOnceRemarked(recipient, event) };
      return settled(recipient);
    case 'MarksReleased':
      return released(recipient, event);
  }
}

function settled({ isReleased, isLocked }: Recipient): Partial<Recipient> | undefined {
  return isReleased || isLocked ? { isReleased: false, isLocked: false } : undefined;
}

function pendingOnceRemarked(
  { pendingMail, review }: Recipient,
  event: Recorded<Extract<InstanceEvent, { type: 'WorkReviewed' }>>,
): PendingMail[] {
  const waiting = pendingMail.find(({ kind }) => kind === 'feedback');
  const others = pendingMail.filter((mail) => mail !== waiting);
  const mail = feedbackFor(event);
  // A mail that is due may have left already, and then even a change back is news.
  if (waiting && (waiting.notBefore ?? 0) <= mail.at) return [...others, mail];
  const was = waiting?.was ?? contentOfReview(review);
  if (isSame(was, contentOfReview(event.personal))) return others;
  return [...others, { ...mail, notBefore: mail.at + REMARK_MAIL_DELAY, was }];
}

function released(
  recipient: Recipient,
  event: Recorded<Extract<InstanceEvent, { type: 'MarksReleased' }>>,
): Partial<Recipient> {
  const { review, pendingMail, handIn } = recipient;
  const isMailed = review?.held ?? pendingMail.some(({ notBefore }) => notBefore !== undefined);
  return {
    attempts: attemptsAfter(recipient.attempts, event),
    review: review && { ...review, held: undefined },
    handIn: handIn?.endedRedo ? { ...handIn, endedRedo: { ...handIn.endedRedo, held: undefined } } : handIn,
    pendingMail: isMailed
      ? [...pendingMail.filter(({ kind }) => kind !== 'feedback'), feedbackFor(event)]
      : pendingMail,
  };
}

function feedbackFor({ revision, occurredAt }: { revision: number; occurredAt: string }): PendingMail {
  return { kind: 'feedback', revision, at: Date.parse(occurredAt) };
}
