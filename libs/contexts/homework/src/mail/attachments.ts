import { buffer } from 'node:stream/consumers';
import { MEGABYTE } from '@chalkpost/contract';
import { FileStore, type StoredFile } from '@chalkpost/files';
import type { Attachment } from '@chalkpost/mail';
import { log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';

export type Loaded = Attachment & { file: StoredFile };

/** Caches a teacher's files, so that they are read once for an instance and not once for each recipient. */
@Injectable()
export class Attachments {
  private readonly contents = new LRUCache<string, Buffer, string>({
    maxSize: 64 * MEGABYTE,
    sizeCalculation: (content) => content.length + 1,
    ttl: 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: async (id, _stale, { context: teacher }) => {
      const content = await this.store.open({ teacher, id });
      return content && buffer(content);
    },
  });

  constructor(private readonly store: FileStore) {}

  /** A file that the store has lost is left out, so that the homework itself is still sent. */
  async load(teacher: string, files: StoredFile[]): Promise<Loaded[]> {
    const loaded: Loaded[] = [];
    for (const file of files) {
      const content = await this.contents.fetch(file.id, { context: teacher });
      if (content) loaded.push({ file, name: file.name, mediaType: file.mediaType, content });
      else log.error({ file: file.id }, 'An attachment is missing from the file store');
    }
    return loaded;
  }
}
