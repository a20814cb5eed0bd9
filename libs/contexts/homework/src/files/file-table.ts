import { asWhole, withoutDigest, type Gap } from '@chalkpost/files';
import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { AnnotationEvent } from '../annotations/annotations.rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import type { RemovalEvent } from './removal.rules';
import type { FileEvent } from './upload.rules';

/** Every file that a teacher may open. Those in a student's draft are not among them. */
export const fileTable = defineTable(
  'files',
  {
    id: column.uuid,
    teacher: column.uuid,
    personId: column.uuid.orNull(),
    name: column.text,
    mediaType: column.text,
    size: column.integer,
    /** Null unless it is the original of a reply. */
    gaps: column.json.of<Gap[]>().orNull(),
  },
  { key: ['id'] },
);

export const fileProjection: Projection<
  AnnotationEvent | FileEvent | InstanceEvent | RemovalEvent | RosterEvent
> = {
  statements: [fileTable.create, `create index on files (person_id) where person_id is not null`],

  project(event, rows) {
    const { teacher } = event;
    if (event.type === 'PersonErased') return rows.deleteWhere(fileTable, event.data);
    if (event.type === 'FilesRemoved') for (const id of event.data.fileIds) rows.delete(fileTable, { id });
    if (event.type === 'FileUploaded') {
      const { fileId: id, ...data } = event.data;
      rows.put(fileTable, { id, teacher, personId: null, ...data, name: event.text.name, gaps: null });
    }
    if (event.type === 'FeedbackFileRemoved') rows.delete(fileTable, { id: event.data.fileId });
    if ((event.type === 'FeedbackFileAdded' || event.type === 'PagePictured') && event.personal) {
      const file = 'file' in event.personal ? event.personal.file : event.personal.picture;
      rows.put(fileTable, { ...withoutDigest(file), teacher, personId: event.data.personId, gaps: null });
    }
    if (event.type === 'WorkSubmitted' || event.type === 'ReplyReceived') {
      for (const file of event.personal?.files ?? [])
        rows.put(fileTable, {
          ...withoutDigest(file),
          teacher,
          personId: file.personId ?? event.data.personId,
          gaps: null,
        });
    }
    if (event.type === 'ReplyReceived' && event.personal?.original)
      rows.put(fileTable, { ...asWhole(event.personal.original), teacher, personId: event.data.personId });
  },
};
