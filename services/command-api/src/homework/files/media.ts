import type { StoredFile } from '@chalkpost/files';
import type { Media } from '@chalkpost/mail';

/** A homework's attachments, for a text that the teacher's app shows. */
export function teacherMedia(files: (StoredFile & { removed?: boolean })[]): Media[] {
  return files.map(({ id, name, mediaType, removed }) => ({
    name,
    mediaType,
    removed,
    url: `/api/v1/files/${id}`,
  }));
}

/** The same for a student's page. `path` is that of the link that was opened. */
export function studentMedia(
  files: StoredFile[],
  removed: { has(id: string): boolean },
  path: string,
): Media[] {
  return files.map(({ id, name, mediaType }) => ({
    name,
    mediaType,
    removed: removed.has(id),
    url: `${path}/files/${id}`,
  }));
}
