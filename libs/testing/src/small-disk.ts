import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, mkdtemp, rm, stat, truncate } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PRIVATELY = ['--mount', '--map-root-user'];

export interface SmallDisk {
  /** Where it is mounted, for a command that starts with `enter`. */
  folder: string;
  enter: string[];
  /** The same folder, for this process. */
  fromOutside: string;
  /** Takes up all the room but so many bytes. */
  fill(leaving?: number): Promise<void>;
  makeRoom(): Promise<void>;
  remove(): Promise<void>;
}

export function canMountPrivately(): boolean {
  const mounts = spawnSync('unshare', [...PRIVATELY, 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]);
  return mounts.status === 0 && spawnSync('nsenter', ['--version']).status === 0;
}

/** A tmpfs in a mount namespace of its own, which lasts until our end of its holder's input closes. */
export async function mountSmallDisk(megabytes: number): Promise<SmallDisk> {
  const folder = await mkdtemp(join(tmpdir(), 'chalkpost-disk-'));
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && read -r _`;
  const holder = spawn('unshare', [...PRIVATELY, 'sh', '-c', script, folder]);
  const closed = once(holder, 'close');
  const [said] = (await Promise.race([once(holder.stdout, 'data'), closed])) as unknown[];
  if (String(said) !== 'mounted\n') throw new Error('A tmpfs could not be mounted');

  const fromOutside = `/proc/${holder.pid}/root${folder}`;
  const ballast = join(fromOutside, 'ballast');
  return {
    folder,
    fromOutside,
    enter: ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'],
    async fill(leaving = 0) {
      await appendFile(ballast, Buffer.alloc(megabytes * 2 ** 20)).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOSPC') throw error;
      });
      await truncate(ballast, (await stat(ballast)).size - leaving);
    },
    makeRoom: () => rm(ballast, { force: true }),
    async remove() {
      holder.stdin.end();
      await closed;
      await rm(folder, { recursive: true });
    },
  };
}
