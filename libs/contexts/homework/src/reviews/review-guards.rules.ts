import { Refusal } from '@chalkpost/rules';
import { recipientOf, type Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';

/** What the teacher had before them. */
export interface Seen {
  /** When the hand-in that the teacher has read was made. */
  submittedAt?: string;
  /** The teacher saw no hand-in. */
  onPaper?: boolean;
  /** When the review that the teacher has seen was made, or null if there was none. */
  reviewedAt?: string | null;
}

export function refuseUnseen(
  { handIn, review: standing }: Recipient,
  { submittedAt, onPaper, reviewedAt }: Seen,
): void {
  const differs = (seen: string | null | undefined, time?: number): boolean =>
    seen !== undefined && (seen === null ? undefined : Date.parse(seen)) !== time;
  if (differs(onPaper ? null : submittedAt, handIn && Date.parse(handIn.submittedAt))) {
    const again = submittedAt ? ' again' : '';
    throw new Refusal(
      'handed-in-again',
      `They have handed in${again} since you opened this. Look at it first.`,
    );
  }
  if (differs(reviewedAt, standing?.at))
    throw new Refusal(
      'reviewed-meanwhile',
      'Its review has changed since you opened this. Look at it first.',
    );
}

export function uncanceled(instance: Instance, personId: string): Recipient {
  const recipient = recipientOf(instance, personId);
  if (recipient.progress === 'canceled') throw new Refusal('homework-canceled', 'This homework was canceled');
  return recipient;
}
