import type { Roster } from '@chalkpost/roster/rules';
import { mayComeBack } from '../canceling/cancel-reasons.rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import type { Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { isHomeworkQueued } from './mail.rules';

type Withdrawal = Extract<InstanceEvent, { type: 'MailWithdrawn' }>;

/**
 * Drops the mail that waits for archived people, which would otherwise reach them long after they are restored.
 * It runs once their work has been canceled, so whatever they still owe had arrived before.
 */
export function withdrawMail({ recipients }: Instance, roster: Roster, among: string[]): Withdrawal[] {
  const archived = among.filter((id) => roster.archivedPeople.has(id));
  const those = (test: (recipient: Recipient) => boolean): string[] =>
    archived.filter((id) => {
      const recipient = recipients.get(id);
      return recipient !== undefined && test(recipient);
    });
  const withdrawals: Withdrawal['data'][] = [
    { personIds: those((one) => one.progress === 'open' && isHomeworkQueued(one)), hadArrived: true },
    { personIds: those(hasMailWaiting) },
  ];
  return withdrawals
    .filter(({ personIds }) => personIds.length > 0)
    .map((data) => ({ type: 'MailWithdrawn', data }));
}

/** Whoever may get canceled work back must then hear how it was corrected. */
function hasMailWaiting(recipient: Recipient): boolean {
  const { cancelReason, pendingMail, pendingCopies } = recipient;
  if (mayComeBack(cancelReason)) return false;
  return isHomeworkQueued(recipient) || pendingMail.length + pendingCopies.length > 0;
}
