import { composed } from '@chalkpost/contract';
import { escapeHtml } from '../escape-html';
import type { MediaMention } from './find-media';

/** A file that a text can name. */
export interface Media {
  name: string;
  mediaType: string;
  /** In mail, a picture is shown only if this starts with `cid:`. Without it, the file is only named. */
  url?: string;
  removed?: boolean;
}

/** Those that every current browser shows or plays. */
const PICTURE = /^image\/(jpeg|a?png|gif|webp|avif)$/;
const RECORDING = /^audio\/(mpeg|mp4|aac|ogg|wav|webm|flac)$/;
/** Outlook ignores `max-width`, and would show a photo at its full size. The others ignore `width` for this style. */
const FITS_MAIL = 'width="480" style="width:auto;max-width:100%"';

/** The second of two files called "image.jpg" is "image.jpg (2)", as it is in a list of files. */
export function fileNamed<File extends { name: string }>(name: string, files: File[]): File | undefined {
  const folded = (text: string): string => composed(text).toLowerCase();
  const [, stem, place] = /^(.+) \((\d+)\)$/.exec(name) ?? [];
  return (
    files.find((file) => file.name === name) ??
    files.find((file) => [name, name.replaceAll('%20', ' ')].map(folded).includes(folded(file.name))) ??
    files.filter((file) => file.name === stem)[Number(place) - 1]
  );
}

export function mediaAsHtml(
  mention: MediaMention,
  media: Media[] | undefined,
  forMail: boolean,
  inLink: boolean,
): string {
  const file = media && fileNamed(mention.name, media);
  const words = escapeHtml(mediaAsText(mention, media));
  if (!file?.url || file.removed) return words;
  const [url, label] = [escapeHtml(file.url), escapeHtml(mention.description || file.name)];
  if (file.url.startsWith('cid:')) return `<img src="${url}" alt="${label}" ${FITS_MAIL}>`;
  if (!forMail && PICTURE.test(file.mediaType)) return `<img src="${url}" alt="${label}" loading="lazy">`;
  if (inLink) return words;
  if (!forMail && RECORDING.test(file.mediaType))
    return `<audio controls preload="none" src="${url}" aria-label="${label}"></audio>`;
  return `<a href="${url}" target="_blank" rel="noreferrer">${words}</a>`;
}

/** Such as "[Picture: A map (map.png)]". Without `media`, nothing is said about whether the file is there. */
export function mediaAsText({ description, name, source }: MediaMention, media?: Media[]): string {
  const file = media && fileNamed(name, media);
  // Such as `n![k](x)`, which was never meant as a file.
  if (!file && !/\.[a-z][a-z\d]{1,4}( \(\d+\))?$/i.test(name)) return source;
  if (!media) return `[${description || name}]`;
  const what = description ? `${description} (${name})` : name;
  if (!file) return `[Not attached: ${what}]`;
  if (file.removed) return `[Removed: ${what}]`;
  const kind = { image: 'Picture', audio: 'Recording', video: 'Video' }[file.mediaType.split('/')[0] ?? ''];
  return `[${kind ?? 'File'}: ${what}]`;
}
