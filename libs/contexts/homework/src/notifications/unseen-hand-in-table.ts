import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import { clearsLateness, type InstanceEvent } from '../instances/instance-events.rules';
import { moveFurtherWork } from '../merging/merged-work';

/** Hand-ins that may be news to the teacher: not reviewed, and not by a reply, which is forwarded anyway. */
export const unseenHandInTable = defineTable(
  'unseenHandIns',
  {
    instanceId: column.uuid,
    personId: column.uuid,
    teacher: column.uuid,
    revision: column.integer,
    submittedAt: column.time,
    late: column.boolean,
  },
  { key: ['instanceId', 'personId'] },
);

export const unseenHandInProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [unseenHandInTable.create, `create index on unseen_hand_ins (teacher, submitted_at)`],

  project(event, rows) {
    const { streamId: instanceId, teacher, revision } = event;
    if (clearsLateness(event))
      for (const personId of event.data.personIds)
        rows.update(unseenHandInTable, { instanceId, personId, late: false });
    switch (event.type) {
      case 'WorkSubmitted': {
        const { personId, submittedAt, late, replyId } = event.data;
        if (!replyId)
          rows.put(unseenHandInTable, { instanceId, personId, teacher, revision, submittedAt, late });
        return;
      }
      case 'PersonErased':
        return rows.deleteWhere(unseenHandInTable, { teacher, ...event.data });
      case 'RecipientsMerged':
        return moveFurtherWork(rows, unseenHandInTable, event);
      case 'WorkReviewed':
        return rows.delete(unseenHandInTable, { instanceId, personId: event.data.personId });
      case 'RecipientsTickedOff':
        for (const personId of event.data.personIds) rows.delete(unseenHandInTable, { instanceId, personId });
    }
  },
};
