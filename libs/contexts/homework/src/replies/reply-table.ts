import { asWhole, withoutDigest, type StoredFile } from '@chalkpost/files';
import type { Projection, Table } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { InstanceEvent, ReplyText } from '../instances/instance-events.rules';

interface ReplyRow extends Omit<ReplyText, 'from' | 'original'> {
  instanceId: string;
  personId: string;
  id: string;
  teacher: string;
  sender: string;
  original: StoredFile | null;
  noRoomForOriginal: boolean;
  failedDmarc: boolean;
  receivedAt: string;
  position: string;
}

const replies: Table<ReplyRow> = { name: 'replies', key: ['instanceId', 'personId', 'id'] };

export const replyProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    `create table replies (
      instance_id uuid, person_id uuid, id text, teacher uuid, sender text, subject text, text text, files json,
      original json, no_room_for_original boolean, failed_dmarc boolean,
      received_at timestamptz, position text collate "C", primary key (instance_id, person_id, id)
    )`,
    `create index on replies (teacher, position)`,
    `create index on replies (person_id)`,
  ],

  project(event, rows) {
    if (event.type === 'PersonErased')
      return rows.deleteWhere(replies, { teacher: event.teacher, ...event.data });
    if (event.type === 'RecipientsMerged') {
      const { personId, fromPersonId } = event.data;
      return rows.move(replies, { instanceId: event.streamId, personId: fromPersonId }, { personId });
    }
    if (event.type !== 'ReplyReceived' || !event.personal) return;
    const { streamId: instanceId, teacher, position } = event;
    const { personId, replyId: id, receivedAt, failedDmarc = false } = event.data;
    const { from: sender, subject, text, files, original } = event.personal;
    rows.put(replies, {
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
