import PostalMime, { type Attachment, type Email } from 'postal-mime';
import { PastedPictures } from './pasted-pictures';

/**
 * Parsing blocks the thread for a time that grows with the number of lines. This many lines carry 75 MB of
 * base64.
 */
const MOST_LINES = 1_000_000;
const LIMITS = { maxNestingDepth: 30, maxPartCount: 1_000, forceRfc822Attachments: true };

/** What a person has written. It has no `text`, since the parser's own conversion of HTML drops words. */
export interface Message extends Omit<Email, 'text'> {
  /** One entry for each part of the body, with both alternatives. A missing alternative is empty. */
  sections: { plain: string; html: string }[];
  hasAllPictures: boolean;
}

interface Part {
  parentNode?: Part;
  contentType: { multipart: string | false; parsed: { params: { name?: string } } };
  contentDisposition: { parsed: { params: { filename?: string } } };
}

/** The parser's result does not tell which parts its text came from. These members do, but are not in its types. */
interface Internals {
  textMap: Map<Part, Partial<Record<'plain' | 'html', { value: string }[]>>>;
  isInlineTextNode: (part: Part) => boolean;
}

/** Returns undefined for a message that exceeds limits which no real mail client reaches. */
export async function parseMime(source: Buffer): Promise<Email | undefined> {
  if (hasTooManyLines(source)) return undefined;
  return PostalMime.parse(source, LIMITS).catch(() => undefined);
}

/** Like `parseMime`. Text with a file's name is a file, and so is a picture that is written out in the HTML. */
export async function parseMessage(source: Buffer): Promise<Message | undefined> {
  if (hasTooManyLines(source)) return undefined;
  const parser = new PostalMime(LIMITS) as PostalMime & Internals;
  const isText = parser.isInlineTextNode.bind(parser);
  parser.isInlineTextNode = (part): boolean => isText(part) && !isFile(part);
  const email = await parser.parse(source).catch(() => undefined);
  if (!email) return undefined;
  const pasted = new PastedPictures();
  const joined = (parts: { value: string }[] = []): string => parts.map(({ value }) => value).join('\n');
  const sections = [...parser.textMap.values()].map(({ plain, html }) => ({
    plain: joined(plain),
    html: pasted.takeFrom(joined(html)),
  }));
  return {
    ...email,
    sections,
    html: sections.flatMap(({ html }) => html || []).join('\n'),
    attachments: [...email.attachments, ...pasted.files],
    hasAllPictures: pasted.isWhole,
  };
}

/** Some programs also give a name to the body. */
function isFile({ parentNode, contentType, contentDisposition }: Part): boolean {
  const name = contentDisposition.parsed.params.filename ?? contentType.parsed.params.name;
  return Boolean(name && parentNode && parentNode.contentType.multipart !== 'alternative');
}

export function bytesOf({ content }: Attachment): Buffer {
  return Buffer.from(content as ArrayBuffer);
}

function hasTooManyLines(source: Buffer): boolean {
  let lines = 0;
  for (let at = source.indexOf(10); at >= 0; at = source.indexOf(10, at + 1)) {
    if (++lines > MOST_LINES) return true;
  }
  return false;
}
