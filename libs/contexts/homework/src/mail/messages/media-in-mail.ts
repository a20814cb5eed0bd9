import { contentIdOf, type Media } from '@chalkpost/mail';
import type { MailContext } from './mail-context';

/** Outlook shows no others. */
const SHOWN_IN_MAIL = /^image\/(jpeg|png|gif)$/;

/** A picture that travels with the message is shown in its text. Any other file is linked, or else only named. */
export function mediaInMail({ content, attached, links }: MailContext): Media[] {
  return content.attachments.map((file) => {
    const { id, name, mediaType } = file;
    const isShown = attached.includes(file) && SHOWN_IN_MAIL.test(mediaType);
    return {
      name,
      mediaType,
      url: isShown ? `cid:${contentIdOf(file)}` : links && `${links.page}/files/${id}`,
    };
  });
}
