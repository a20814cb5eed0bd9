import { limits } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files/rules';
import { NotFound, TooLarge, type StreamKind } from '@chalkpost/rules';

export interface FileEvent {
  type: 'FileUploaded';
  data: { fileId: string; mediaType: string; size: number };
  /** A digest could confirm a guess at the content, so it is erased with the name. */
  text: Pick<StoredFile, 'name' | 'digest'>;
}

/** A file that a teacher can attach to homework. Students' files are named in their hand-ins. */
export const fileStream: StreamKind<StoredFile | undefined, FileEvent> = {
  name: 'file',
  initial: undefined,
  evolve: (_file, { data: { fileId, ...data }, text }) => ({ id: fileId, ...data, name: text.name }),
};

export function recordUpload(
  known: StoredFile | undefined,
  { id, name, digest, ...data }: StoredFile,
): FileEvent[] {
  return known ? [] : [{ type: 'FileUploaded', data: { fileId: id, ...data }, text: { name, digest } }];
}

export function uploadedFile(file: StoredFile | undefined): StoredFile {
  if (!file) throw new NotFound('File');
  return file;
}

export function refuseTooManyFiles(count: number): void {
  if (count > limits.files) throw new TooLarge(`There can be at most ${limits.files} files.`);
}
