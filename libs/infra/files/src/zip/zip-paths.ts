import { tidyFileName } from '../file-name';

const NOT_ON_WINDOWS = /[<>:"|?*/\\]/g;
const DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/i;
const EXTENSION = /\.[a-z\d]{1,16}$/i;
/** File systems take 255 bytes, and Windows about as many characters for a whole path. */
const MOST_BYTES = 80;

/** Turns names that people typed into paths that stay in their folder, unpack on any system and overwrite nothing. */
export class ZipPaths {
  /** By path in lower case, how often it has been asked for. */
  private readonly taken = new Map<string, number>();

  for(folders: string[], name: string): string {
    const folder = folders.map((each) => `${safeName(each)}/`).join('');
    const safe = safeName(name);
    const extension = EXTENSION.exec(safe)?.[0] ?? '';
    const stem = folder + safe.slice(0, safe.length - extension.length);
    let path = stem + extension;
    const key = path.toLowerCase();
    let count = this.taken.get(key) ?? 1;
    while (this.taken.has(path.toLowerCase())) path = `${stem} (${++count})${extension}`;
    this.taken.set(path.toLowerCase(), 1).set(key, count);
    return path;
  }
}

function safeName(given: string): string {
  const name = tidyFileName(given.replace(NOT_ON_WINDOWS, '_')).replace(/^\./, '_');
  const extension = EXTENSION.exec(name)?.[0] ?? '';
  const stem = [...name.slice(0, name.length - extension.length)].slice(0, MOST_BYTES);
  while (Buffer.byteLength(stem.join('')) > MOST_BYTES) stem.pop();
  const short = (stem.join('') + extension).replace(/[. ]$/, '_');
  return DEVICE.test(short) ? `_${short}` : short;
}
