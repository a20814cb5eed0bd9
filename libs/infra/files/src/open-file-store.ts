import { join } from 'node:path';
import type { Settings } from '@chalkpost/config';
import type { Clock } from '@chalkpost/runtime';
import type { FileStore } from './file-store';
import { FolderStore } from './folder-store';

/** Asks S3 nothing yet, so that all that needs no file works while it is away. */
export async function openFileStore({ s3, dataDir }: Settings, clock: Clock): Promise<FileStore> {
  if (s3) {
    const { S3Store } = await import('./s3-store');
    return new S3Store(s3);
  }
  const store = new FolderStore(join(dataDir, 'files'));
  await store.sweep(clock.now());
  return store;
}
