import type { Sql } from '@chalkpost/database';
import { column, defineTable, type Derivation, type Projection } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import { sql } from 'kysely';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { moveFurtherWork } from '../merging/merged-work';
import { recipientTable } from '../recipients/recipient-table';
import {
  groupIdOf,
  totalOf,
  type GroupMark,
  type GroupMarks,
  type HandMark,
  type MarkSheet,
  type SheetTotal,
} from './mark-sheet.rules';

export const markSheetTable = defineTable(
  'markSheets',
  {
    instanceId: column.uuid,
    personId: column.uuid,
    teacher: column.uuid,
    sheet: column.jsonb.of<MarkSheet>(),
  },
  { key: ['instanceId', 'personId'] },
);

export const groupMarkTable = defineTable(
  'groupMarks',
  {
    instanceId: column.uuid,
    questionId: column.text,
    answerGroup: column.text,
    teacher: column.uuid,
    mark: column.json.of<HandMark>(),
  },
  { key: ['instanceId', 'questionId', 'answerGroup'] },
);

export const markProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [markSheetTable.create, `create index on mark_sheets (person_id)`, groupMarkTable.create],

  project(event, rows) {
    const { streamId: instanceId, teacher } = event;
    switch (event.type) {
      case 'WorkChecked':
      case 'WorkMarked': {
        const key = { instanceId, personId: event.data.personId };
        if (event.personal) rows.put(markSheetTable, { ...key, teacher, sheet: event.personal });
        return rows.derive(scores, key);
      }
      case 'AnswersMarked': {
        const { questionId, group: answerGroup, mark } = event.text;
        const key = { instanceId, questionId, answerGroup };
        if (mark) rows.put(groupMarkTable, { ...key, teacher, mark });
        else rows.delete(groupMarkTable, key);
        return rows.derive(scores, key);
      }
      case 'RecipientsMerged':
        moveFurtherWork(rows, markSheetTable, event);
        return rows.derive(scores, { instanceId, personId: event.data.personId });
      case 'WorkReopened':
        return rows.derive(scores, { instanceId, personId: event.data.personId });
      case 'PersonErased':
        return rows.deleteWhere(markSheetTable, event.data);
    }
  },
};

/** One student, or all who gave one answer. */
type Affected = { instanceId: string } & ({ personId: string } | { questionId: string; answerGroup: string });

/** A group's mark names nobody, so the scores of unreturned work are worked out from the tables. */
const scores: Derivation<Affected> = async (db, schema, affected, rows) => {
  const [sheets, recipients] = [sql.id(schema, markSheetTable.name), sql.id(schema, recipientTable.name)];
  const { rows: found } = await sql<{ instanceId: string; personId: string; sheet: MarkSheet } & SheetTotal>`
    with affected as (
      select * from json_to_recordset(${JSON.stringify(affected)}::text::json)
        as given ("instanceId" uuid, "personId" uuid, "questionId" text, "answerGroup" text) limit ${affected.length}
    ), people as (
      select "instanceId" as instance_id, "personId" as person_id from affected where "personId" is not null
      union
      select s.instance_id, s.person_id from affected join ${sheets} s on s.instance_id = "instanceId"
      where "personId" is null and s.sheet #>> array['questions', "questionId", 'group'] = "answerGroup"
    )
    select instance_id, person_id, found.* from people, lateral (
      select sheet, score, marked from ${sheets} s join ${recipients} r using (instance_id, person_id)
      where (s.instance_id, s.person_id) = (people.instance_id, people.person_id) and reviewed_at is null limit 1
    ) found`.execute(db);
  const groupMarksOf = await findGroupMarks(
    db,
    found.map(({ instanceId }) => instanceId),
    schema,
  );
  for (const { instanceId, personId, sheet, score, marked } of found) {
    const total = totalOf(sheet, groupMarksOf(instanceId));
    if (total.score !== score || total.marked !== marked)
      rows.update(recipientTable, { instanceId, personId, ...total });
  }
};

/** The caller has checked that the instances are in its scope. */
export async function findGroupMarks(
  db: Sql,
  instanceIds: string[],
  schema = 'reads',
): Promise<(instanceId: string) => GroupMarks> {
  const byInstance = new Map(instanceIds.map((id) => [id, new Map<string, GroupMark>()]));
  if (byInstance.size > 0) {
    const { rows } = await sql<GroupMark & { instanceId: string }>`
      select instance_id, question_id, answer_group as "group", mark from ${sql.id(schema, groupMarkTable.name)}
      where instance_id = any(${[...byInstance.keys()]}::uuid[])`.execute(db);
    for (const { instanceId, ...given } of rows) byInstance.get(instanceId)?.set(groupIdOf(given), given);
  }
  return (instanceId) => byInstance.get(instanceId) ?? new Map();
}
