import { senderName } from '@chalkpost/accounts';
import { describeTime } from '@chalkpost/contract';
import { expectsWork } from '../../assignments/assignment.rules';
import type { MailContext } from './mail-context';
import { namesOfChanges } from './what-changed';

/** Every sentence is true at the time of sending. Siblings can share an inbox, so even the subject names the child. */
export function subjectOf({ id, content, studentName, recipient }: MailContext): string {
  const label = {
    homework: 'Homework',
    reminder: 'Reminder',
    overdue: 'Overdue',
    extension: 'More time',
    correction: 'Correction',
    feedback: recipient.review?.redo ? 'To redo' : 'Feedback',
    canceled: 'Canceled',
  }[id.kind];
  return `${id.reader === 'guardian' ? 'Copy: ' : ''}${label} for ${studentName}: ${content.title}`;
}

export function leadOf(context: MailContext): string {
  const { id, content, studentName, teacher, timeZone, recipient, now } = context;
  const from = senderName(teacher);
  const [you, your] = id.reader === 'student' ? ['you', 'your'] : [studentName, `${studentName}’s`];
  const due = describeTime(recipient.dueAt, timeZone);
  const overdue = `${your} homework is overdue. It can still be handed in.`;
  switch (id.kind) {
    case 'homework':
      return recipient.progress === 'open'
        ? `${from} has sent ${you} homework.`
        : `${from} has sent ${you} this homework again. It is ${recipient.progress === 'done' ? 'done' : 'handed in'}.`;
    case 'reminder':
    case 'overdue':
      return `This is a reminder from ${from}: ${now > recipient.dueAt ? overdue : `${your} homework is not handed in yet.`}`;
    case 'extension':
      return `${from} has given ${you} more time, until ${due}.`;
    case 'correction':
      return leadOfCorrection(context, namesOfChanges(context));
    case 'feedback':
      if (recipient.review?.remarked)
        return `${from} has changed the marks for ${your} homework “${content.title}”. These replace the earlier ones.`;
      return recipient.review?.redo
        ? `${from} has looked at ${your} homework, and asks ${you} to redo it by ${due}.`
        : `${from} has reviewed ${your} homework “${content.title}”.`;
    case 'canceled':
      return `${from} has canceled ${your} homework “${content.title}”. There is nothing more to do.`;
  }
}

export function leadOfCorrection(
  { id, studentName, teacher, recipient }: MailContext,
  changed: string,
): string {
  const your = id.reader === 'student' ? 'your' : `${studentName}’s`;
  return [
    `${senderName(teacher)} has corrected ${your} homework.`,
    changed && `What changed: ${changed}.`,
    recipient.progress === 'submitted' && 'What was handed in stays as it is.',
    recipient.progress === 'done' && 'It stays marked as done.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function asksForWork({ id, content, recipient }: MailContext): boolean {
  return id.reader === 'student' && recipient.progress === 'open' && expectsWork(content.type);
}

export function closingOf(context: MailContext): string {
  const { id, content, studentName, teacher, links, replyAddress, recipient } = context;
  const from = senderName(teacher);
  const toAsk = `If you have a question, reply to this mail to reach ${from}.`;
  if (id.reader === 'guardian') return `You get this copy as ${studentName}’s guardian. ${toAsk}`;
  if (!asksForWork(context)) {
    const nothingAsked = recipient.progress === 'open' && !expectsWork(content.type);
    return nothingAsked ? `There is nothing to hand in. ${toAsk}` : toAsk;
  }
  if (!links) return `To hand in, reply to this mail. Your reply goes to ${from}.`;
  const byReply = replyAddress ? ' You can also hand in by replying with a photo or a file.' : '';
  return `The link is yours alone and needs no account.${byReply} ${toAsk}`;
}
