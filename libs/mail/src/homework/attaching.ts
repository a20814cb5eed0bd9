import type { StoredFile } from '@chalkpost/domain';

export const MEGABYTE = 1024 * 1024;

/**
 * Encoding adds a third. So the first stays under the 10 MB that nearly every mail server takes, and the second, for
 * when there can be no link, under the 25 MB of the large providers.
 */
export const attachableBytes = { withLinks: 7 * MEGABYTE, withoutLinks: 17 * MEGABYTE };

/** Those that go in the message itself: the smallest first, for as long as there is room. */
export function attachable(files: StoredFile[], hasLinks: boolean): StoredFile[] {
  let room = hasLinks ? attachableBytes.withLinks : attachableBytes.withoutLinks;
  const fitting = files
    .toSorted((one, other) => one.size - other.size)
    .filter(({ size }) => (room -= size) >= 0);
  return files.filter((file) => fitting.includes(file));
}

export function describeSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / MEGABYTE).toFixed(1)} MB`;
}
