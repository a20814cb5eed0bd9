import { Refusal } from '../refusals';
import type { Roster } from '../roster/roster';
import { recipientOf, recipientsWho, type Instance } from './instance';
import type { InstanceEvent } from './instance-events';
import { refuseUnsubscribed, takesMail } from './mail';
import type { Recipient } from './recipient';

export function remind(instance: Instance, roster: Roster, personId: string): InstanceEvent[] {
  const recipient = recipientOf(instance, personId);
  if (!owesWork(recipient)) throw new Refusal('nothing-owed', 'They do not owe this homework');
  refuseUnsubscribed(roster, personId);
  if (recipient.delivery !== 'sent' && recipient.delivery !== 'queued') {
    throw new Refusal('not-delivered', 'The homework has not reached them. Send it again first.');
  }
  return requested(canBeReminded(recipient) ? [personId] : []);
}

export function remindAll(instance: Instance, roster: Roster): InstanceEvent[] {
  return requested(
    recipientsWho(instance, (recipient, id) => canBeReminded(recipient) && takesMail(roster, id)),
  );
}

function owesWork({ progress, expectsWork }: Recipient): boolean {
  return progress === 'open' && expectsWork;
}

/** Not while the homework itself, or an earlier reminder, is still on its way. */
function canBeReminded(recipient: Recipient): boolean {
  const { delivery, news } = recipient;
  return owesWork(recipient) && delivery === 'sent' && !news.some(({ kind }) => kind === 'reminder');
}

function requested(personIds: string[]): InstanceEvent[] {
  return personIds.length > 0 ? [{ type: 'RemindersRequested', data: { personIds } }] : [];
}
