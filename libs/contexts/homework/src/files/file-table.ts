import { asWhole, withoutDigest, type Gap, type StoredFile } from '@chalkpost/files';
import type { Projection, Table } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { InstanceEvent } from '../instances/instance-events.rules';
import type { RemovalEvent } from './removal.rules';
import type { FileEvent } from './upload.rules';

interface FileRow extends StoredFile {
  teacher: string;
  personId: string | null;
  /** Null unless it is the original of a reply. */
  gaps: Gap[] | null;
}

/** Every file that a teacher may open. Those in a student's draft are not among them. */
const files: Table<FileRow> = { name: 'files', key: ['id'] };

export const fileProjection: Projection<FileEvent | InstanceEvent | RemovalEvent | RosterEvent> = {
  statements: [
    `create table files (
      id uuid primary key, teacher uuid, person_id uuid, name text, media_type text, size integer, gaps json
    )`,
    `create index on files (person_id) where person_id is not null`,
  ],

  project(event, rows) {
    const { teacher } = event;
    if (event.type === 'PersonErased') return rows.deleteWhere(files, event.data);
    if (event.type === 'FilesRemoved') for (const id of event.data.fileIds) rows.delete(files, { id });
    if (event.type === 'FileUploaded') {
      const { fileId: id, ...data } = event.data;
      rows.put(files, { id, teacher, personId: null, ...data, name: event.text.name, gaps: null });
    }
    if (event.type === 'WorkSubmitted' || event.type === 'ReplyReceived') {
      for (const file of event.personal?.files ?? [])
        rows.put(files, {
          ...withoutDigest(file),
          teacher,
          personId: file.personId ?? event.data.personId,
          gaps: null,
        });
    }
    if (event.type === 'ReplyReceived' && event.personal?.original)
      rows.put(files, { ...asWhole(event.personal.original), teacher, personId: event.data.personId });
  },
};
