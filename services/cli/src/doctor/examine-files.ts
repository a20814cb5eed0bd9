import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Settings } from '@chalkpost/config';
import { openFileStore } from '@chalkpost/files';
import { Clock } from '@chalkpost/runtime';

/** Only trying tells whether the key may do all three things that Chalkpost does with a bucket. */
export async function checkFiles(settings: Settings): Promise<string> {
  const { s3, dataDir, databaseUrl } = settings;
  if (!s3) {
    const folder = join(dataDir, 'files');
    await checkWritable(folder);
    return `kept in ${folder}${databaseUrl ? ', which every process must share, since S3_URL is not set' : ''}`;
  }
  const store = await openFileStore(settings, new Clock());
  const key = { teacher: 'doctor', id: randomUUID() };
  try {
    await store.put(key, Readable.from([Buffer.from(key.id)]));
    const content = await store.open(key);
    const readBack = content && (await text(content));
    await store.delete(key);
    if (readBack !== key.id) throw new Error('a file that was written did not come back');
    return `the bucket ${s3.bucket} can be written, read and deleted from`;
  } finally {
    store.close();
  }
}

/** Whether the folder can be written to, or else made. */
export async function checkWritable(folder: string): Promise<void> {
  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  await access(existing, constants.W_OK);
}
