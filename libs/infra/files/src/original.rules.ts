import type { StoredFile } from './stored-file.rules';

/** Where a base64 attachment was cut out of a stored message, because it is also stored as a file. */
export interface Gap {
  /** The offset in the stored bytes. */
  at: number;
  /** How many bytes were taken out. */
  length: number;
  fileId: string;
  lineLength: number;
}

/** A reply's raw message. `size` and `digest` describe the stored bytes, which lack the gaps. */
export interface Original extends StoredFile {
  gaps: Gap[];
}

/** The original as it is downloaded, with its gaps filled. */
export function asWhole({ id, name, mediaType, size, gaps }: Original): Original {
  return { id, name, mediaType, size: gaps.reduce((sum, { length }) => sum + length, size), gaps };
}
