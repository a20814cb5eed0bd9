import type { StoredFile } from './stored-file.rules';

/** Where a message had one of the files that are stored beside it, in base64. */
export interface Gap {
  /** The place in the stored bytes. */
  at: number;
  /** How many bytes were taken out. */
  length: number;
  fileId: string;
  lineLength: number;
}

/** A reply as it came. `size` and `digest` are of what is stored, which is the message less its gaps. */
export interface Original extends StoredFile {
  gaps: Gap[];
}

/** As whoever downloads it sees it. */
export function asWhole({ id, name, mediaType, size, gaps }: Original): Original {
  return { id, name, mediaType, size: gaps.reduce((sum, { length }) => sum + length, size), gaps };
}
