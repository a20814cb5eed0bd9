import PostalMime, { type Attachment, type Email } from 'postal-mime';

/** The parser's time goes by lines, and it holds the thread. This many carry 75 MB of base64. */
const MOST_LINES = 1_000_000;

/** Undefined for a message that is past what any mail program writes. */
export async function parseMime(source: Buffer): Promise<Email | undefined> {
  if (hasTooManyLines(source)) return undefined;
  const limits = { maxNestingDepth: 30, maxPartCount: 1_000, forceRfc822Attachments: true };
  return PostalMime.parse(source, limits).catch(() => undefined);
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
