import { counted, formatZonedTime } from '@chalkpost/contract';
import type { Letter } from '@chalkpost/mail';

interface CapReached {
  limit: number;
  resetsAt: number;
  timeZone: string;
  supportContact: string;
}

export function capLetter({
  limit,
  resetsAt,
  timeZone,
  supportContact,
}: CapReached): Omit<Letter, 'greeting'> {
  const when = formatZonedTime(resetsAt, timeZone);
  return {
    subject: 'Some of your mail is waiting: daily limit reached',
    lead: `Your account has reached its limit of ${counted(limit, 'message')} a day. The rest is waiting, and will be sent from ${when}. You need not send it again.`,
    closing: `Homework, reminders, feedback, copies for guardians and notifications to you all count. If you need more, write to ${supportContact}.`,
  };
}
