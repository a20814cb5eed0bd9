import type { Gap, StoredFile } from '@chalkpost/files';

export interface OwnedFile extends StoredFile {
  teacher: string;
  personId?: string | null;
  gaps?: Gap[] | null;
}
