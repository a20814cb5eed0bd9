import { Readable } from 'node:stream';
import { pathOf, type FileStore } from '@chalkpost/files';
import { fileFault, measure, type NamedFile } from '@chalkpost/integrity';
import type { BackupFile } from '../format/backup-file';
import { Salvage } from './salvage';

/** Restores each wanted file of which the backup, even a damaged one, has an intact copy. Returns their ids. */
export async function putBackFiles(
  backup: BackupFile,
  wanted: NamedFile[],
  store: FileStore,
): Promise<Set<string>> {
  const byPath = new Map(wanted.map((file) => [pathOf(file), file]));
  const putBack = new Set<string>();
  let parts: Buffer[] = [];
  for await (const { label, content } of new Salvage(backup).records()) {
    const file = label.kind === 'file' ? byPath.get(pathOf(label.key)) : undefined;
    if (!file || label.kind !== 'file') continue;
    parts.push(content);
    if (!label.last) continue;
    if (!fileFault(file, await measure(Readable.from(parts)))) {
      await store.put(file, Readable.from(parts, { objectMode: false }));
      putBack.add(file.id);
    }
    parts = [];
  }
  return putBack;
}
