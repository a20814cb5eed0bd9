import { asWhole, withoutDigest, type StoredFile } from '@chalkpost/files';
import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { InstanceEvent } from '../instances/instance-events.rules';

export const replyTable = defineTable(
  'replies',
  {
    instanceId: column.uuid,
    personId: column.uuid,
    id: column.text,
    teacher: column.uuid,
    sender: column.text,
    subject: column.text,
    text: column.text,
    files: column.json.of<StoredFile[]>(),
    original: column.json.of<StoredFile>().orNull(),
    noRoomForOriginal: column.boolean,
    failedDmarc: column.boolean,
    receivedAt: column.time,
    position: column.sortableText,
  },
  { key: ['instanceId', 'personId', 'id'] },
);

export const replyProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    replyTable.create,
    `create index on replies (teacher, position)`,
    `create index on replies (person_id)`,
  ],

  project(event, rows) {
    if (event.type === 'PersonErased')
      return rows.deleteWhere(replyTable, { teacher: event.teacher, ...event.data });
    if (event.type === 'RecipientsMerged') {
      const { personId, fromPersonId } = event.data;
      return rows.move(replyTable, { instanceId: event.streamId, personId: fromPersonId }, { personId });
    }
    if (event.type !== 'ReplyReceived' || !event.personal) return;
    const { streamId: instanceId, teacher, position } = event;
    const { personId, replyId: id, receivedAt, failedDmarc = false } = event.data;
    const { from: sender, subject, text, files, original } = event.personal;
    rows.put(replyTable, {
      instanceId,
      personId,
      id,
      teacher,
      sender,
      subject,
      text,
      files: files.map(withoutDigest),
      original: original ? withoutDigest(asWhole(original)) : null,
      noRoomForOriginal: original === null,
      failedDmarc,
      receivedAt,
      position,
    });
  },
};
