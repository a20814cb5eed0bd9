import {
  describeTime,
  recipientOf,
  senderName,
  termsOf,
  type Instance,
  type Mailing,
  type OpenAccount,
  type PersonDetails,
} from '@chalkpost/domain';
import type { Message } from '@chalkpost/mail';

export interface Occasion {
  instanceId: string;
  instance: Instance;
  mailing: Mailing;
  student: PersonDetails;
  teacher: OpenAccount;
  /** Missing where students could not open it. */
  link?: string;
  now: number;
}

export function homeworkMessage({
  instanceId,
  instance,
  mailing,
  student,
  teacher,
  link,
  now,
}: Occasion): Message {
  if (!instance.fixed) throw new Error(`Instance ${instanceId} has no text to send`);
  const { title, instructions } = instance.fixed.content;
  const { dueAt, progress } = recipientOf(instance, mailing.personId);
  const from = senderName(teacher);
  const idOf = (sequence: number, kind: string): string =>
    `${instanceId}.${mailing.personId}.${sequence}.${kind}`;
  // Siblings can share an inbox, so even the subject says whose homework it is.
  const [subject, lead] = {
    homework: [
      `Homework for ${student.fullName}: ${title}`,
      progress === 'open'
        ? `${from} has sent you homework.`
        : `${from} has sent you your homework again. You have handed it in.`,
    ],
    reminder: [
      `Reminder for ${student.fullName}: ${title}`,
      `This is a reminder from ${from}: your homework is not handed in yet.`,
    ],
    overdue: [
      `Overdue for ${student.fullName}: ${title}`,
      `Your homework from ${from} is overdue. You can still hand it in.`,
    ],
  }[mailing.kind] as [string, string];

  return {
    id: idOf(mailing.sequence, mailing.kind),
    follows: mailing.kind === 'homework' ? undefined : idOf(0, 'homework'),
    senderName: from,
    to: { name: student.fullName, address: student.email },
    replyTo: { name: from, address: teacher.email },
    letter: {
      subject,
      greeting: `Hi ${student.fullName},`,
      lead,
      homework: {
        title,
        instructions,
        due: `${now > dueAt ? 'Was due' : 'Due'} ${describeTime(dueAt, termsOf(instance).timeZone)}`,
      },
      action: link ? { label: 'Open and hand in', url: link } : undefined,
      closing: link
        ? `The link is yours alone and needs no account. If you have a question, reply to this mail to reach ${from}.`
        : `To hand in, reply to this mail. Your reply goes to ${from}.`,
    },
  };
}
