import { limits } from '@chalkpost/contract';
import { NotFound, TooLarge } from '../refusals';
import type { StreamKind } from '../stream';

export interface StoredFile {
  id: string;
  name: string;
  /** Found from the content. What the sender claims is not believed. */
  mediaType: string;
  size: number;
  /** The SHA-256 of its bytes, in hex. Files from before digests were kept have none. */
  digest?: string;
  /** Whose folder holds it, if it came from a person who has since been merged into another. */
  personId?: string | null;
}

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

/** A digest is for checking the store, and stays in the event that brought the file. */
export function withoutDigest({ id, name, mediaType, size }: StoredFile): StoredFile {
  return { id, name, mediaType, size };
}

export function refuseTooManyFiles(count: number): void {
  if (count > limits.files) throw new TooLarge(`There can be at most ${limits.files} files.`);
}
