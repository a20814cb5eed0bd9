import { fold, searchKeysOf, type Derivation, type Projection, type RowFor } from '@chalkpost/projections';
import { sql } from 'kysely';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { instanceTable } from '../instances/instance-tables';
import { assignmentTable } from './assignment-table';
import { titleKey } from './title-key';

type Happening = { instanceId: string; position: string } & (
  { sentAt: string } | { correctedTitle: string; teacher: string }
);

/** Notes on each assignment its last sending and its last correction, so that the library reads no instance to sort. */
export const lastSentProjection: Projection<InstanceEvent> = {
  statements: [],

  project(event, rows) {
    const { streamId: instanceId, position, teacher } = event;
    if (event.type === 'RecipientsFixed')
      rows.derive(noteOnAssignments, { instanceId, position, sentAt: event.occurredAt });
    if (event.type === 'InstanceCorrected' && event.data.parts.length > 0)
      rows.derive(noteOnAssignments, { instanceId, position, teacher, correctedTitle: event.text.title });
  },
};

/**
 * These events do not name their assignment. They come in the log's order and nothing else changes their columns, so
 * the last one wins however they fall into batches.
 */
const noteOnAssignments: Derivation<Happening> = async (db, schema, happenings, rows) => {
  const { rows: instances } = await sql<{ id: string; assignmentId: string }>`
    select id, assignment_id from ${sql.id(schema, instanceTable.name)}
    where id = any(${happenings.map(({ instanceId }) => instanceId)}::uuid[])`.execute(db);
  const assignmentIds = new Map(instances.map(({ id, assignmentId }) => [id, assignmentId]));
  for (const happening of happenings) {
    const id = assignmentIds.get(happening.instanceId);
    if (id) rows.update(assignmentTable, { id, ...columnsOf(happening, id) });
  }
};

function columnsOf(happening: Happening, id: string): Partial<RowFor<typeof assignmentTable>> {
  const { instanceId, position } = happening;
  if ('sentAt' in happening)
    return { lastInstanceId: instanceId, lastSentAt: happening.sentAt, lastSentKey: `1${position}` };
  return {
    correctedInstanceId: instanceId,
    correctedSearchText: fold(happening.correctedTitle),
    correctedSearchKeys: searchKeysOf(happening.teacher, fold(happening.correctedTitle)),
    correctedTitleKey: titleKey(happening.correctedTitle, id),
  };
}
