import { join } from 'node:path';
import type { Settings } from '@chalkpost/config';
import type { Clock } from '@chalkpost/runtime';
import type { FileStore } from './file-store';
import { FolderStore } from './folder-store';

/** Does not contact S3 yet, so that everything that needs no file works while S3 is unavailable. */
export async function openFileStore({ s3, dataDir }: Settings, clock: Clock): Promise<FileStore> {
  if (s3) {
    const { S3Store } = await import('./s3-store');
    return new S3Store(s3);
  }
  const store = new FolderStore(join(dataDir, 'files'));
  await store.sweep(clock.now());
  return store;
}
