import type { StoredFile } from '@chalkpost/files';
import { create as disposition } from 'content-disposition';

/** What a browser only shows or plays. A PDF can run script, so it is saved like all else. */
const SHOWN_IN_PLACE = new Set([
  ...['jpeg', 'png', 'apng', 'gif', 'webp', 'avif', 'heic', 'heif'].map((format) => `image/${format}`),
  ...['mpeg', 'mp4', 'aac', 'ogg', 'wav', 'webm', 'flac'].map((format) => `audio/${format}`),
  ...['mp4', 'quicktime', 'webm', 'ogg', '3gpp'].map((format) => `video/${format}`),
]);

const SAVED = "default-src 'none'; frame-ancestors 'none'; sandbox";
/** In a tab of its own, the browser's player fetches the file again, which it cannot do from a foreign origin. */
const SHOWN =
  "default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox allow-same-origin";

export function isShownInPlace({ mediaType }: StoredFile): boolean {
  return SHOWN_IN_PLACE.has(mediaType);
}

export function dispositionOf(name: string, type: 'inline' | 'attachment' = 'attachment'): string {
  return disposition(name, { type, fallback: name.replace(/[^\x20-\x7e]|["\\%]/gu, '_') });
}

export function fileHeaders(file: StoredFile, download: boolean): Record<string, string> {
  const inline = !download && isShownInPlace(file);
  return {
    'content-type': file.mediaType,
    'content-disposition': dispositionOf(file.name, inline ? 'inline' : 'attachment'),
    'content-security-policy': inline ? SHOWN : SAVED,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex',
    'accept-ranges': 'bytes',
    etag: `"${file.id}"`,
  };
}
