import { randomUUID } from 'node:crypto';
import { open, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Secret } from '@chalkpost/config';
import type { FileKey } from '@chalkpost/files';
import { measure, type Measure } from '@chalkpost/integrity';
import { syncToDisk } from '@chalkpost/runtime';
import { sealFrame } from './frames';
import { keyOf, newHeader } from './header';
import { RECORD_BYTES, type Label } from './records';

/** Writes to a temporary name, so that a file with the final name is always complete. */
export class BackupWriter {
  private frames = 0;

  private constructor(
    private readonly path: string,
    private readonly draft: string,
    private readonly file: FileHandle,
    private readonly header: Buffer,
    private readonly key: Buffer,
  ) {}

  static async begin(path: string, secret: Secret, format?: number): Promise<BackupWriter> {
    const draft = `${path}.${randomUUID()}.draft`;
    const header = newHeader(secret, format);
    return new BackupWriter(path, draft, await open(draft, 'wx', 0o600), header, keyOf(secret, header));
  }

  async write(label: Label, content: Buffer = Buffer.alloc(0)): Promise<void> {
    if (this.frames === 0) await this.file.appendFile(this.header);
    await this.file.appendFile(await sealFrame(this.key, this.frames++, { label, content }));
  }

  /** Writes JSON texts as arrays, split over as many records as their size needs. */
  async writeAll(label: Label, items: string[]): Promise<void> {
    let [from, size] = [0, 0];
    for (const [index, item] of items.entries()) {
      size += item.length;
      if (size < RECORD_BYTES && index < items.length - 1) continue;
      await this.write(label, Buffer.from(`[${items.slice(from, index + 1).join(',')}]`));
      [from, size] = [index + 1, 0];
    }
  }

  /** Writes a file in parts. `isSound` is called before the last part, which records the result. */
  async writeFile(
    key: FileKey,
    content: AsyncIterable<Buffer>,
    isSound: (found: Measure) => boolean,
  ): Promise<void> {
    let [chunks, size, part] = [[] as Buffer[], 0, 0];
    const found = await measure(content, async (chunk) => {
      chunks.push(chunk);
      if ((size += chunk.length) < RECORD_BYTES) return;
      await this.write({ kind: 'file', key, part: part++, last: false }, Buffer.concat(chunks));
      [chunks, size] = [[], 0];
    });
    const changed = isSound(found) ? undefined : true;
    await this.write({ kind: 'file', key, part, last: true, changed }, Buffer.concat(chunks));
  }

  async finish(path = this.path): Promise<void> {
    await this.file.sync();
    await this.file.close();
    await rename(this.draft, path);
    await syncToDisk(dirname(path));
  }

  /** Removes whatever has not been finished. */
  async abandon(): Promise<void> {
    await this.file.close().finally(() => rm(this.draft, { force: true }));
  }
}
