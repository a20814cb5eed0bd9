import { peopleIn, withoutDigest, type AttemptEvent } from '@chalkpost/domain';
import type { ReadModel, Table } from '../projection/read-model';

interface AttemptEventRow {
  instanceId: string;
  personId: string;
  revision: number;
  teacher: string;
  event: object;
}

/**
 * The events that make up each recipient's attempts. A review does not name its hand-in, and a projection reads
 * nothing but its event, so the query folds these rows.
 */
const attemptEvents: Table<AttemptEventRow> = {
  name: 'attempt_events',
  key: ['instanceId', 'personId', 'revision'],
};

export const attemptModel: ReadModel = {
  statements: [
    `create table attempt_events (
      instance_id uuid, person_id uuid, revision integer, teacher uuid, event json,
      primary key (person_id, instance_id, revision)
    )`,
  ],

  project(event, rows) {
    const { streamId: instanceId, teacher, revision } = event;
    switch (event.type) {
      case 'PersonErased':
        return rows.deleteWhere(attemptEvents, event.data);
      case 'WorkSubmitted':
      case 'HandInDismissed':
      case 'WorkReviewed':
      case 'WorkReopened':
      case 'RecipientsExtended':
      case 'DueDateCorrected':
        for (const personId of peopleIn(event))
          rows.put(attemptEvents, { instanceId, personId, revision, teacher, event: trimmed(event) });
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
