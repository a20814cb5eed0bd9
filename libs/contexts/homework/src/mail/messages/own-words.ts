import { blankTemplate, fillIn, senderName, type Template } from '@chalkpost/accounts';
import { describeTime } from '@chalkpost/contract';
import { oneLine } from '@chalkpost/mail';
import { isReminder } from '../mail.rules';
import type { MailContext } from './mail-context';

/** The teacher's template texts for this message. Null means the default wording. */
export function ownWordsIn(context: MailContext): Template {
  const { id, templates, studentName, sharesAddress } = context;
  const kind = isReminder(id.kind) ? 'reminder' : id.kind;
  // A template speaks to the student. A guardian's copy must say whose work it is about.
  if (!templates || id.reader === 'guardian' || (kind !== 'homework' && kind !== 'reminder'))
    return blankTemplate;
  const { subject, ...words } = filledIn(templates[kind], context);
  // A subject that was written for work still to come must not hide that it is late.
  if (subject === null || id.kind === 'overdue') return { ...words, subject: null };
  const isAmbiguous = sharesAddress && !templates[kind].subject?.includes('{name}');
  return { ...words, subject: isAmbiguous ? `${subject} (${studentName})` : subject };
}

export function filledIn({ subject, greeting, signOff }: Template, context: MailContext): Template {
  const { studentName, content, recipient, timeZone, teacher } = context;
  const name = oneLine(studentName);
  const values = {
    name,
    first_name: name.trim().split(/\s/)[0] ?? name,
    title: oneLine(content.title),
    due_date: describeTime(recipient.dueAt, timeZone),
    teacher: oneLine(senderName(teacher)),
  };
  const fill = (text: string | null): string | null => text && fillIn(text, values);
  return { subject: fill(subject), greeting: fill(greeting), signOff: fill(signOff) };
}
