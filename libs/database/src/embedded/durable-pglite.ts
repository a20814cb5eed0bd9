import fs from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { syncToDisk } from '@chalkpost/runtime';
import type { PGlite } from '@electric-sql/pglite';

interface FileStream {
  /** The Node file descriptor, for a file on the real disk. */
  nfd?: number;
  stream_ops: { fsync?: (stream: FileStream) => number };
}

/** Emscripten's number for EIO. */
const IO_ERROR = 29;

/**
 * As shipped, PGlite never syncs: it starts Postgres with `-F`, its `fdatasync` does nothing, and
 * its file streams have no `fsync`. This mends all three, so that a commit survives a power cut.
 */
export async function openDurably(folder: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  const startParams = PGlite.defaultStartParams.filter((param) => param !== '-F');
  startParams.push('-c', 'fsync=on', '-c', 'wal_sync_method=fsync');
  const pglite = await PGlite.create(folder, { startParams });
  const { streams } = pglite.Module.FS as unknown as { streams: (FileStream | null)[] };
  const onDisk = streams.find((stream) => stream?.nfd !== undefined);
  if (!onDisk) throw new Error('This version of PGlite cannot be made to sync to disk');
  // All files on the real disk share this one table of operations.
  onDisk.stream_ops.fsync = fsync;
  // Recovery after a crash has already run, and took its own writes for synced.
  await syncTree(folder);
  return pglite;
}

function fsync({ nfd }: FileStream): number {
  try {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  } catch {
    return IO_ERROR;
  }
}

/** Made beside its place and moved in whole, so that a first start which is cut short leaves no ruin. */
export async function createCluster(folder: string): Promise<void> {
  const { PGlite } = await import('@electric-sql/pglite');
  const draft = `${folder}.draft`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await syncTree(draft);
  await rename(draft, folder);
  await syncToDisk(dirname(folder));
}

async function syncTree(folder: string): Promise<void> {
  const paths = ['.', ...(await readdir(folder, { recursive: true }))].map((name) => join(folder, name));
  while (paths.length > 0) await Promise.all(paths.splice(0, 32).map(syncToDisk));
}
