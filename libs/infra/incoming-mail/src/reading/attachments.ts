import { createHash } from 'node:crypto';
import { composed } from '@chalkpost/contract';
import { storable } from '@chalkpost/rules';
import type { Attachment } from 'postal-mime';
import { bytesOf, type Message } from './mime';
import { hasWords, LARGEST_ICON, LARGEST_LOGO, lettersOf, picturesIn } from './pictures';
import { fixWindows1252 } from './windows-1252';

export interface Attached {
  name: string;
  content: Buffer;
  /**
   * A picture that looks like part of a signature or of the quoted message. It is kept, but does not count as a file that the sender
   * meant to send.
   */
  mayBeLogo?: boolean;
}

/** What the teacher sent, and a reply may bring back. */
export interface Returned {
  /** With the SHA-256 of each, since a worksheet that has been filled in can keep its name and size. */
  files: { name: string; digest: string }[];
  /** The `alt` text of the sent message's logo, and the SHA-256 of each picture that it may be. */
  logo?: { label: string; digests: string[] };
  /** The `alt` texts of the pictures that stood in the sent text. */
  pictures?: string[];
}

/** What mail clients add unasked: signatures, keys, visiting cards and resource forks. */
const ADDED_TYPE =
  /^(application\/((x-)?pkcs7-signature|pgp-(signature|keys)|applefile)|text\/((x-)?vcard|x-amp-html|watch-html))$/;

/** The files that the sender may have meant to send. Possible logos come last, so that a limit cuts them first. */
export function attachmentsOf(
  { attachments, html = '' }: Message,
  returned: Returned,
  text: string,
): Attached[] {
  const pictures = picturesIn(html);
  const maySign = hasWords(text, [...pictures.values()]);
  // Mail clients give a quoted picture a new name and id, and some re-encode it.
  const isOurLogo = (part: Attachment, content: Buffer): boolean =>
    returned.logo !== undefined &&
    content.length <= LARGEST_LOGO &&
    (pictures.get(idOf(part))?.label === returned.logo.label ||
      returned.logo.digests.includes(digestOf(content)));
  // Encoded anew, a quoted picture cannot be told from one that the student has drawn on.
  const mayBeOurs = (part: Attachment): boolean => {
    const label = pictures.get(idOf(part))?.label;
    return (
      label !== undefined && (returned.pictures ?? []).some((ours) => lettersOf(ours) === lettersOf(label))
    );
  };
  // With no words there is no signature, so a picture is the message, however small.
  const mayBeLogo = (part: Attachment, size: number): boolean =>
    maySign && isEmbedded(part) && size <= (pictures.get(idOf(part))?.largestLogo ?? LARGEST_ICON);

  const files = attachments.flatMap((part, index): Attached[] => {
    const content = bytesOf(part);
    const name = storable(fixWindows1252(part.filename ?? '')).trim() || nameFor(part, index);
    const isAdded = ADDED_TYPE.test(part.mimeType) || name === 'smime.p7s';
    const isReturned =
      isOurLogo(part, content) ||
      returned.files.some(
        (file) =>
          (isEmbedded(part) || composed(file.name) === composed(name)) && file.digest === digestOf(content),
      );
    if (content.length === 0 || isAdded || isReturned) return [];
    return [
      mayBeOurs(part) || mayBeLogo(part, content.length)
        ? { name, content, mayBeLogo: true }
        : { name, content },
    ];
  });
  return files.sort((one, other) => Number(one.mayBeLogo ?? false) - Number(other.mayBeLogo ?? false));
}

function digestOf(content: Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

function idOf({ contentId = '' }: Attachment): string {
  return contentId.replace(/^<|>$/g, '');
}

function isEmbedded({ mimeType, contentId, related, disposition }: Attachment): boolean {
  return mimeType.startsWith('image/') && Boolean(contentId) && (related || disposition !== 'attachment');
}

function nameFor({ mimeType }: Attachment, index: number): string {
  const ending = mimeType === 'message/rfc822' ? 'eml' : /^\w+\/([a-z0-9]{2,5})$/.exec(mimeType)?.[1];
  return `attachment-${index + 1}${ending ? `.${ending}` : ''}`;
}
