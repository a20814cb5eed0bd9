import type { Reader } from '@chalkpost/roster/rules';
import { termsOf, type Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { nextReminder, scheduleReminder, withoutFutureMail } from '../reminders/reminder-schedule.rules';
import { owedMails, type OwedMail } from './mail.rules';

export interface DueMail {
  mail: OwedMail;
  /** It had fallen due by the time in question. */
  early: boolean;
}

/**
 * All that a reader is to be sent now, and whether each had fallen due by `time`. After a restore, that is
 * the mail which the installation that was backed up may have sent. `stepDueAt` is when the instance fell due
 * for this student, if it is a step of a run.
 */
export function mailDueSince(
  instance: Instance,
  { personId, reader }: { personId: string; reader: Reader },
  { time, now, stepDueAt }: { time: number; now: number; stepDueAt?: number },
): DueMail[] {
  const recipient = instance.recipients.get(personId);
  if (!recipient) return [];
  const isEarly = ({ kind, automatic }: OwedMail): boolean => {
    if (automatic) return isReminderEarly(instance, recipient, time, now);
    if (kind === 'homework' && reader === 'student') {
      const { queuedAt, resentAt } = recipient;
      return (resentAt ?? Math.min(queuedAt, stepDueAt ?? Infinity)) <= time;
    }
    const pendingMail = reader === 'student' ? recipient.pendingMail : recipient.pendingCopies;
    return pendingMail.some((item) => item.kind === kind && item.at <= time);
  };
  return owedMails(instance, personId, now, reader)
    .filter(({ at }) => at <= now)
    .map((mail) => ({ mail, early: isEarly(mail) }));
}

/** One reminder stands for all the rounds that were missed. It is new again once a round after `time` has come. */
function isReminderEarly(instance: Instance, recipient: Recipient, time: number, now: number): boolean {
  const terms = termsOf(instance);
  const firstMissed = scheduleReminder(terms, withoutFutureMail(terms, recipient, now), 0);
  if (!firstMissed || firstMissed.at > time) return false;
  const later = nextReminder(terms, { ...recipient, lastMessageAt: time }, now);
  return !later || later.at > now;
}
