import fs from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CannotStart, syncToDisk } from '@chalkpost/runtime';
import type { PGlite } from '@electric-sql/pglite';
import { endProcess, fromFileSystem, fatalErrorIn } from './fatal-errors';

interface FileStream {
  /** The Node file descriptor, for a file on the real disk. */
  nfd?: number;
  stream_ops: { fsync?: (stream: FileStream) => number };
}

/** Emscripten's number for EIO. */
const IO_ERROR = 29;

/**
 * As shipped, PGlite never syncs: it starts Postgres with `-F`, its `fdatasync` does nothing, and its file
 * streams have no `fsync`. This fixes all three, so that a commit survives a power cut.
 */
export async function openDurably(folder: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  const startParams = PGlite.defaultStartParams.filter((param) => param !== '-F');
  startParams.push('-c', 'fsync=on', '-c', 'wal_sync_method=fsync');
  // The system caches the files too, and the default of 128 MB would be resident from the start.
  startParams.push('-c', 'shared_buffers=32MB');
  // The data folder has its own lock. If a crash left this file empty, Postgres would never start again.
  await rm(join(folder, 'postmaster.pid'), { force: true });
  const pglite = await start(folder, startParams);
  const { streams } = pglite.Module.FS as unknown as { streams: (FileStream | null)[] };
  const onDisk = streams.find((stream) => stream?.nfd !== undefined);
  if (!onDisk) throw new Error('This version of PGlite cannot be made to sync to disk');
  // All files on the real disk share this one table of operations.
  onDisk.stream_ops.fsync = fsync;
  // Crash recovery has already run, and assumed that its writes were synced.
  await syncTree(folder);
  return pglite;
}

function fsync({ nfd }: FileStream): number {
  if (nfd === undefined) return 0;
  try {
    fs.fsyncSync(nfd);
    return 0;
  } catch (error) {
    // Windows cannot sync a folder. Nor a file that is open only for reading, which Postgres never asks for.
    const isRefusedFolder =
      (error as NodeJS.ErrnoException).code === 'EPERM' && fs.fstatSync(nfd).isDirectory();
    return isRefusedFolder ? 0 : IO_ERROR;
  }
}

/**
 * Creates the cluster in a draft folder and then renames it, so that an interrupted first start leaves no
 * broken one.
 */
export async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.draft`;
  await rm(draft, { recursive: true, force: true });
  try {
    await (await start(draft)).close();
    await syncTree(draft);
    await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await syncToDisk(dirname(folder));
}

/** PGlite's own error for a failed start does not say why. Postgres's log does. */
async function start(folder: string, startParams?: string[]): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  let started = false;
  let failure: Error | undefined;
  const onStderr = (line: string): boolean => {
    failure ??= fatalErrorIn(line);
    return failure && started ? endProcess(failure) : false;
  };
  const pglite = await PGlite.create(folder, { startParams, onStderr }).catch((error: unknown) => {
    throw failure ? refusal(failure) : fromFileSystem(error);
  });
  if (failure) throw refusal(failure);
  started = true;
  return pglite;
}

function refusal(cause: Error): CannotStart {
  return new CannotStart(`The embedded database did not start: ${cause.message}`, { cause });
}

async function syncTree(folder: string): Promise<void> {
  const paths = ['.', ...(await readdir(folder, { recursive: true }))].map((name) => join(folder, name));
  while (paths.length > 0) await Promise.all(paths.splice(0, 32).map(syncToDisk));
}
