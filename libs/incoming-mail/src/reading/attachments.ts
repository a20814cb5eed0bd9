import type { Attachment, Email } from 'postal-mime';
import { bytesOf } from './mime';
import { mendWindows1252 } from './windows-1252';

export interface Attached {
  name: string;
  content: Buffer;
}

/** What mail programs add unasked: signatures, keys, visiting cards and resource forks. */
const ADDED_TYPE =
  /^(application\/((x-)?pkcs7-signature|pgp-(signature|keys)|applefile)|text\/((x-)?vcard|x-amp-html|watch-html))$/;
const LARGEST_LOGO = 150_000;
/** Of a picture that the markup says nothing more about. */
const LARGEST_ICON = 10_000;
const TALLEST_LOGO = 120;

/** The files that the sender meant to send. `returned` are the teacher's own. */
export function attachmentsOf(
  { attachments, html = '' }: Email,
  returned: { name: string; size: number }[],
  hasWords: boolean,
): Attached[] {
  const logos = logosIn(html);
  // With no words there is no signature, so a picture is the message, however small.
  const isLogo = (part: Attachment, size: number): boolean =>
    hasWords &&
    isEmbedded(part) &&
    size <= LARGEST_LOGO &&
    (logos.get(part.contentId?.replace(/^<|>$/g, '') ?? '') ?? size <= LARGEST_ICON);

  return attachments.flatMap((part, index) => {
    const content = bytesOf(part);
    const name = mendWindows1252(part.filename ?? '').trim() || nameFor(part, index);
    const isAdded = ADDED_TYPE.test(part.mimeType) || name === 'smime.p7s' || isLogo(part, content.length);
    const isReturned = returned.some(
      (file) => file.name.normalize() === name.normalize() && file.size === content.length,
    );
    return content.length === 0 || isAdded || isReturned ? [] : [{ name, content }];
  });
}

function isEmbedded({ mimeType, contentId, related, disposition }: Attachment): boolean {
  return mimeType.startsWith('image/') && Boolean(contentId) && (related || disposition !== 'attachment');
}

const LANDMARK = /<(\/?a|img|div|table|pre|blockquote)\b([^<>]{0,2000})>/gi;

/** By Content-ID, whether a picture is a logo, where the markup tells: in a signature, a link, or drawn small. */
function logosIn(html: string): Map<string, boolean> {
  const logos = new Map<string, boolean>();
  let [inLink, inSignature] = [false, false];
  for (const [, name = '', attributes = ''] of html.slice(0, 500_000).matchAll(LANDMARK)) {
    const tag = name.toLowerCase();
    if (tag === 'a' || tag === '/a') inLink = /\bhref=/i.test(attributes);
    else if (tag === 'blockquote') inSignature = false;
    else if (/\b(class|id)="?[\w -]{0,60}signature/i.test(attributes))
      inSignature ||= !/lineBreakAtBeginning|AppleMailSignature/.test(attributes);
    const id = tag === 'img' && /cid:([^\s"']+)/i.exec(attributes)?.[1];
    if (!id) continue;
    const height = /\bheight="?(\d+)/i.exec(attributes)?.[1];
    if (inLink || inSignature) logos.set(id, true);
    else if (height) logos.set(id, Number(height) <= TALLEST_LOGO);
  }
  return logos;
}

function nameFor({ mimeType }: Attachment, index: number): string {
  const ending = mimeType === 'message/rfc822' ? 'eml' : /^\w+\/([a-z0-9]{2,5})$/.exec(mimeType)?.[1];
  return `attachment-${index + 1}${ending ? `.${ending}` : ''}`;
}
