import { limits } from '../limits';
import { NotFound, TooLarge } from '../refusals';
import type { StreamKind } from '../stream';

export interface StoredFile {
  id: string;
  name: string;
  /** Found from the content. What the sender claims is not believed. */
  mediaType: string;
  size: number;
}

export interface FileEvent {
  type: 'FileUploaded';
  data: { fileId: string; mediaType: string; size: number };
  text: { name: string };
}

/** A file that a teacher can attach to homework. Students' files are named in their hand-ins. */
export const fileStream: StreamKind<StoredFile | undefined, FileEvent> = {
  name: 'file',
  initial: undefined,
  evolve: (_file, { data: { fileId, ...data }, text }) => ({ id: fileId, ...data, ...text }),
};

export function recordUpload(known: StoredFile | undefined, { id, name, ...data }: StoredFile): FileEvent[] {
  return known ? [] : [{ type: 'FileUploaded', data: { fileId: id, ...data }, text: { name } }];
}

export function uploadedFile(file: StoredFile | undefined): StoredFile {
  if (!file) throw new NotFound('File');
  return file;
}

export function refuseTooManyFiles(count: number): void {
  if (count > limits.files) throw new TooLarge(`There can be at most ${limits.files} files.`);
}
