import type { TemplateKind } from '@chalkpost/accounts';
import type { Settings } from '@chalkpost/config';
import {
  attachable,
  expectsWork,
  homeworkMessage,
  newRecipient,
  type MailContext,
} from '@chalkpost/homework';
import { toHtml, toText, withLogoInPlace } from '@chalkpost/mail';
import { dateAt, DAY, readDueTime, toIso } from '@chalkpost/rules';
import { NIL } from 'uuid';
import type { MailPreview } from './mails.dto';

interface Imagined extends Pick<
  MailContext,
  'content' | 'teacher' | 'templates' | 'brand' | 'sharesAddress' | 'now'
> {
  kind: TemplateKind;
  student?: { fullName: string; email: string };
  dueDate?: string;
  /** The bytes of the brand's logo. */
  picture?: Buffer;
}

const exampleStudent = { fullName: 'Alex Example', email: 'alex@home.example' };

/** Written by the very function that writes the real mail. */
export function showMail(imagined: Imagined, settings: Settings): MailPreview {
  const { kind, student = exampleStudent, dueDate, picture, brand, ...given } = imagined;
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
    html: withLogoInPlace(toHtml(letter), logo),
  };
}
