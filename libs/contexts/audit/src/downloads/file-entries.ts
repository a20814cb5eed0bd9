import { Readable } from 'node:stream';
import { openWhole, ZipPaths, type FileStore, type ZipEntry } from '@chalkpost/files';
import type { OwnedFile } from '@chalkpost/homework';
import { jsonText } from './json-text';

export interface PlacedFile extends OwnedFile {
  /** Within `files`. */
  folders: string[];
}

/** The files, and then `files.json`, which says where each id is. One that the store lacks is listed with no path. */
export async function* fileEntries(
  store: FileStore,
  files: AsyncIterable<PlacedFile> | Iterable<PlacedFile>,
): AsyncIterable<ZipEntry> {
  const paths = new ZipPaths();
  const listed: object[] = [];
  for await (const file of files) {
    const { id, name, mediaType, size, personId, folders } = file;
    const content = await openWhole(store, file);
    const path = content ? paths.for(['files', ...folders], name) : null;
    listed.push({ id, name, mediaType, size, personId, path });
    // The download may be given up before this is read.
    try {
      if (content && path) yield { path, content: content.on('error', () => undefined), asItIs: true };
    } finally {
      content?.destroy();
    }
  }
  yield { path: 'files.json', content: jsonText(Readable.from(listed)) };
}
