import type { TemplateKind } from '@chalkpost/accounts';
import type { Settings } from '@chalkpost/config';
import { logoContentId, toHtml, toText, withPicturesInPlace } from '@chalkpost/mail';
import { dateAt, DAY, readDueTime, toIso } from '@chalkpost/rules';
import { NIL } from 'uuid';
import { expectsWork } from '../assignments/assignment.rules';
import { attachable } from '../mail/messages/attaching';
import { homeworkMessage } from '../mail/messages/homework-message';
import type { MailContext } from '../mail/messages/mail-context';
import { newRecipient } from '../recipients/recipient.rules';

interface PreviewInput extends Pick<
  MailContext,
  'content' | 'teacher' | 'templates' | 'brand' | 'sharesAddress' | 'now'
> {
  kind: TemplateKind;
  student?: { fullName: string; email: string };
  dueDate?: string;
  /** The bytes of the brand's logo. */
  picture?: Buffer;
}

export interface RenderedMail {
  from: string;
  to: string;
  subject: string;
  text: string;
  html: string;
}

const exampleStudent = { fullName: 'Alex Example', email: 'alex@home.example' };

/** Uses the function that writes the real mail, so that the two cannot differ. */
export function renderPreview(input: PreviewInput, settings: Settings): RenderedMail {
  const { kind, student = exampleStudent, dueDate, picture, brand, ...given } = input;
  const { content, teacher, now } = given;
  const { timeZone } = teacher.profile;
  const dueAt = readDueTime(dueDate ?? dateAt(now + 7 * DAY, timeZone), timeZone);
  const nowhere = `${settings.publicUrl}/s/preview`;
  const logo = picture && brand?.logo ? { ...brand.logo, content: picture } : undefined;
  const { senderName, letter } = homeworkMessage({
    ...given,
    id: { instanceId: NIL, personId: NIL, reader: 'student', kind, sequence: 0 },
    recipient: newRecipient(toIso(dueAt), expectsWork(content.type), 0),
    timeZone,
    studentName: student.fullName,
    address: student.email,
    brand: brand && { ...brand, logo: logo ?? null },
    links: settings.studentLinks ? { page: nowhere, unsubscribe: nowhere } : undefined,
    replyAddress: settings.replies?.address,
    attached: attachable(content.attachments, settings.studentLinks),
  });
  return {
    from: `${senderName} <${settings.mailFrom}>`,
    to: `${student.fullName} <${student.email}>`,
    subject: letter.subject,
    text: toText(letter),
    html: withPicturesInPlace(toHtml(letter), logo ? [{ ...logo, contentId: logoContentId(logo) }] : []),
  };
}
