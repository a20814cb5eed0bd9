export const UNKNOWN_TYPE = 'application/octet-stream';

/** How much of a file's start its type is found from. */
export const HEAD_BYTES = 64 * 1024;

/** Types that no browser runs as a page. SVG is text, so it is never detected as a picture. */
const PASSIVE =
  /^(image|audio|video)\/[\w.-]+$|^application\/(pdf|zip|rtf|epub\+zip|vnd\.(oasis\.opendocument|openxmlformats-officedocument)\.[\w.]+)$/;

const USUAL_NAMES: Record<string, string> = { 'audio/x-m4a': 'audio/mp4', 'video/x-m4v': 'video/mp4' };

export async function mediaTypeOf(head: Buffer, name: string): Promise<string> {
  // Text in UTF-16 starts like an MP3 frame.
  if (head[0] === 0xff && head[1] === 0xfe) return UNKNOWN_TYPE;
  const { fileTypeFromBuffer } = await import('file-type');
  // The library throws on some damaged files, which must still be stored.
  const found = await fileTypeFromBuffer(head).catch(() => undefined);
  const [type = ''] = found?.mime.toLowerCase().split(';') ?? [];
  if (!PASSIVE.test(type)) return UNKNOWN_TYPE;
  return asSound(type, head, name) ?? USUAL_NAMES[type] ?? type;
}

/** Phones record sound into containers that were made for video. */
function asSound(type: string, head: Buffer, name: string): string | undefined {
  if (type === 'video/webm') {
    const tracks = head.toString('latin1');
    return /A_(OPUS|VORBIS)/.test(tracks) && !/V_(VP\d|AV1|MPEG)/.test(tracks) ? 'audio/webm' : undefined;
  }
  // An MP4's list of tracks may come last, so here the name decides between two harmless types.
  return ['video/mp4', 'video/3gpp'].includes(type) && /\.m4a$/i.test(name) ? 'audio/mp4' : undefined;
}
