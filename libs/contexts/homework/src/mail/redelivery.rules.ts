import { didNotArrive } from '@chalkpost/contract';
import { addressOf, type Person, type Roster } from '@chalkpost/roster/rules';
import { isArchivedWork } from '../assigning/withdraw.rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import type { Instance } from '../instances/instance.rules';
import type { LastMail, Recipient } from '../recipients/recipient.rules';
import { MISSED_AFTER } from '../recipients/status.rules';
import { isHomeworkQueued, isStillTrue } from './mail.rules';

type Redelivery = Extract<InstanceEvent, { type: 'RedeliveryRequested' }>;

/** Whether a student who still owes the work is to get the homework mail again, with their current link. */
export function needsNewLink(recipient: Recipient, person: Person, now: number): boolean {
  const { delivery, mailed } = recipient;
  if (delivery === 'queued' || mailed?.linkGeneration === person.linkGeneration) return false;
  const failed = didNotArrive(delivery) && delivery !== 'unsubscribed';
  return isRecent(recipient, now) || (failed && (mailed?.linkGeneration ?? 0) < person.resendBefore.student);
}

/** What did not reach a reader at an address that has been changed since. The student's comes first. */
export function redeliveries(instance: Instance, roster: Roster, among: string[], now: number): Redelivery[] {
  const requests = new Map<string, Redelivery>();
  for (const personId of among) {
    const recipient = instance.recipients.get(personId);
    const person = recipient?.lastMails && roster.people.get(personId);
    if (!person || isArchivedWork(instance, roster, personId)) continue;
    for (const { reader, kind } of recipient.lastMails?.filter((mail) =>
      isOwedAgain(mail, recipient, person, now),
    ) ?? []) {
      const key = `${reader} ${kind}`;
      const request = requests.get(key) ?? {
        type: 'RedeliveryRequested',
        data: { personIds: [], reader, kind },
      };
      request.data.personIds.push(personId);
      requests.set(key, request);
    }
  }
  const isCopy = ({ data }: Redelivery): number => Number(data.reader === 'guardian');
  return [...requests.values()].sort((one, other) => isCopy(one) - isCopy(other));
}

function isOwedAgain(mail: LastMail, recipient: Recipient, person: Person, now: number): boolean {
  const { reader, kind, linkGeneration, fault } = mail;
  if (linkGeneration >= person.resendBefore[reader]) return false;
  if (!addressOf(person.details, reader) || person.unsubscribed[reader]) return false;
  // A guardian gets a copy of whatever is on its way to the student.
  const coming =
    reader === 'student' ? recipient.pendingMail : [...recipient.pendingMail, ...recipient.pendingCopies];
  if (coming.some((item) => item.kind === kind)) return false;
  if (kind !== 'homework')
    return fault !== undefined && isStillTrue({ kind, again: true }, recipient, reader, now);
  if (recipient.progress !== 'open' || isHomeworkQueued(recipient)) return false;
  return fault === 'recipient' || fault === 'server' || isRecent(recipient, now);
}

/** A new link must not bring a term's backlog of homework that did arrive. */
function isRecent({ dueAt, expectsWork }: Recipient, now: number): boolean {
  return now < dueAt + (expectsWork ? MISSED_AFTER : 0);
}
