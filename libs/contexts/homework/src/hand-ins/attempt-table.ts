import { withoutDigest } from '@chalkpost/files';
import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import { clearsLateness, type InstanceEvent } from '../instances/instance-events.rules';
import type { AttemptEvent } from './attempts.rules';

/**
 * The events that make up each recipient's attempts. A review does not name its hand-in, and a projection reads
 * nothing but its event, so the query folds these rows.
 */
export const attemptEventTable = defineTable(
  'attemptEvents',
  {
    instanceId: column.uuid,
    personId: column.uuid,
    revision: column.integer,
    /** Whom the event named, which a merge does not change. */
    namedId: column.uuid,
    teacher: column.uuid,
    event: column.json.of<object>(),
  },
  { key: ['personId', 'instanceId', 'revision', 'namedId'] },
);

export const attemptProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [attemptEventTable.create],

  project(event, rows) {
    const { streamId: instanceId, teacher, revision } = event;
    const put = (personId: string, kept: object): void =>
      rows.put(attemptEventTable, {
        instanceId,
        personId,
        revision,
        namedId: personId,
        teacher,
        event: { ...kept, namedId: personId },
      });
    switch (event.type) {
      case 'PersonErased':
        return rows.deleteWhere(attemptEventTable, event.data);
      case 'RecipientsMerged': {
        const { personId, fromPersonId } = event.data;
        rows.move(attemptEventTable, { instanceId, personId: fromPersonId }, { personId });
        return put(personId, { type: event.type, data: event.data });
      }
      case 'WorkSubmitted':
      case 'HandInDismissed':
      case 'WorkReviewed':
      case 'WorkReopened':
        return put(event.data.personId, trimmed(event));
      case 'MarksReleased':
        return event.data.personIds.forEach((personId) => put(personId, trimmed(event)));
      default:
        if (clearsLateness(event)) for (const personId of event.data.personIds) put(personId, trimmed(event));
    }
  },
};

/** With no more than `attemptsAfter` reads. */
function trimmed(event: AttemptEvent): object {
  const { type, data, occurredAt } = event;
  if (event.type === 'WorkReviewed') return { type, data, occurredAt, personal: event.personal };
  if (event.type !== 'WorkSubmitted') return { type };
  const work = event.personal;
  return { type, data, personal: work && { ...work, files: work.files.map(withoutDigest) } };
}
