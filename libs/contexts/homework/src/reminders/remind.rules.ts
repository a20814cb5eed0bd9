import type { Roster } from '@chalkpost/roster/rules';
import { Refusal } from '@chalkpost/rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { recipientOf, recipientsWho, type Instance } from '../instances/instance.rules';
import { refuseUnreachable, takesMail } from '../mail/mail.rules';
import type { Recipient } from '../recipients/recipient.rules';

export function remind(instance: Instance, roster: Roster, personId: string): InstanceEvent[] {
  const recipient = recipientOf(instance, personId);
  if (!owesWork(recipient)) throw new Refusal('nothing-owed', 'They do not owe this homework');
  refuseUnreachable(roster, personId);
  if (recipient.delivery !== 'sent' && recipient.delivery !== 'queued') {
    throw new Refusal('not-delivered', 'The homework has not reached them. Send it again first.');
  }
  return requested(canBeReminded(recipient) ? [personId] : []);
}

/** With `personIds`, only those of them. */
export function remindAll(instance: Instance, roster: Roster, personIds?: string[]): InstanceEvent[] {
  const reached = peopleToRemind(instance, roster, personIds);
  return requested(reached.filter((id) => canBeReminded(recipientOf(instance, id))));
}

/** Who gets a reminder after `remindAll`. For some of them, it may be one that was already on its way. */
export function peopleToRemind(instance: Instance, roster: Roster, personIds?: string[]): string[] {
  return recipientsWho(
    instance,
    (recipient, id) => owesWork(recipient) && recipient.delivery === 'sent' && takesMail(roster, id),
    personIds,
  );
}

function owesWork({ progress, expectsWork }: Recipient): boolean {
  return progress === 'open' && expectsWork;
}

/** Not while the homework itself, or an earlier reminder, is still on its way. */
function canBeReminded(recipient: Recipient): boolean {
  const { delivery, pendingMail } = recipient;
  return owesWork(recipient) && delivery === 'sent' && !pendingMail.some(({ kind }) => kind === 'reminder');
}

function requested(personIds: string[]): InstanceEvent[] {
  return personIds.length > 0 ? [{ type: 'RemindersRequested', data: { personIds } }] : [];
}
