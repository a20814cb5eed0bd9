import type { Projection, Table } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { moveFurtherWork } from '../merging/merged-work';

interface UnseenHandInRow {
  instanceId: string;
  personId: string;
  teacher: string;
  revision: number;
  submittedAt: string;
  late: boolean;
}

/** Hand-ins that may be news to the teacher: not reviewed, and not by a reply, which is forwarded anyway. */
const unseen: Table<UnseenHandInRow> = { name: 'unseen_hand_ins', key: ['instanceId', 'personId'] };

export const unseenHandInProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    `create table unseen_hand_ins (
      instance_id uuid, person_id uuid, teacher uuid, revision integer, submitted_at timestamptz, late boolean,
      primary key (instance_id, person_id)
    )`,
    `create index on unseen_hand_ins (teacher, submitted_at)`,
  ],

  project(event, rows) {
    const { streamId: instanceId, teacher, revision } = event;
    switch (event.type) {
      case 'WorkSubmitted': {
        const { personId, submittedAt, late, replyId } = event.data;
        if (!replyId) rows.put(unseen, { instanceId, personId, teacher, revision, submittedAt, late });
        return;
      }
      case 'PersonErased':
        return rows.deleteWhere(unseen, { teacher, ...event.data });
      case 'RecipientsMerged':
        return moveFurtherWork(rows, unseen, event);
      case 'WorkReviewed':
        return rows.delete(unseen, { instanceId, personId: event.data.personId });
      case 'RecipientsTickedOff':
        for (const personId of event.data.personIds) rows.delete(unseen, { instanceId, personId });
    }
  },
};
