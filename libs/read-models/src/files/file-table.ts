import type { StoredFile } from '@chalkpost/domain';
import type { ReadModel, Table } from '../projection/read-model';

interface FileRow extends StoredFile {
  teacher: string;
  personId: string | null;
}

/** Every file that a teacher may open. Those in a student's draft are not among them. */
const files: Table<FileRow> = { name: 'files', key: ['id'] };

export const fileModel: ReadModel = {
  statements: [
    `create table files (id uuid primary key, teacher uuid, person_id uuid, name text, media_type text, size integer)`,
  ],

  project(event, rows) {
    const { teacher } = event;
    if (event.type === 'FileUploaded') {
      const { fileId: id, ...data } = event.data;
      rows.put(files, { id, teacher, personId: null, ...data, ...event.text });
    }
    if (event.type === 'WorkSubmitted' || event.type === 'ReplyReceived') {
      for (const file of event.personal?.files ?? [])
        rows.put(files, { ...file, teacher, personId: event.data.personId });
    }
  },
};
