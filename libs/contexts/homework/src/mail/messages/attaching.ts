import { limits } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files';

/** The files that are attached to the message itself: the smallest first, for as long as there is room. */
export function attachable(files: StoredFile[], hasLinks: boolean): StoredFile[] {
  let room = hasLinks ? limits.attachedBytes.withLinks : limits.attachedBytes.withoutLinks;
  const fitting = files
    .toSorted((one, other) => one.size - other.size)
    .filter(({ size }) => (room -= size) >= 0);
  return files.filter((file) => fitting.includes(file));
}
