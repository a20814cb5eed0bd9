import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LONGEST_FOLDER = 80;

/** A socket's whole path must fit in about 100 bytes, so a deep folder gets a short alias while `work` runs. */
export async function withShortPath<Result>(
  folder: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER) return work(folder);
  const scratch = await mkdtemp(join(tmpdir(), 'cp-'));
  try {
    await symlink(folder, join(scratch, 'data'));
    return await work(join(scratch, 'data'));
  } finally {
    await rm(scratch, { recursive: true });
  }
}
