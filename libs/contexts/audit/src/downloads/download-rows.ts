import { setImmediate } from 'node:timers/promises';
import type { Sql } from '@chalkpost/database';
import { settledDeliveryIn } from '@chalkpost/homework';
import { when } from '@chalkpost/projections';
import { withDuplicates } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';

interface Source {
  /** Its first table is called `t`. */
  from: string;
  columns: string;
  /** Unique columns of `t`, to page by. */
  key: string[];
  /** The column that says whom a row is about. */
  person?: string;
}

const ofRecipient =
  'join reads.instances i on i.id = t.instance_id join reads.people p on p.id = t.person_id';
const whose = 't.instance_id, i.title, t.person_id, p.full_name';

/** The columns are named one by one, so that a new one gets into a download only by choice. */
const sources = {
  people: {
    from: 'reads.people t',
    columns: `id, full_name, email, guardian_email, external_id, notes, unsubscribed, guardian_unsubscribed, created_at, updated_at,
      deleted_at, erased_at,
      (select coalesce(json_agg(json_build_object('id', g.id, 'name', g.name) order by g.position), '[]')
        from reads.memberships m join reads.groups g on g.id = m.group_id where m.person_id = t.id) as groups`,
    key: ['id'],
    person: 'id',
  },
  groups: {
    from: 'reads.groups t',
    columns: `id, name, description, created_at, deleted_at,
      (select coalesce(json_agg(person_id order by person_id), '[]') from reads.memberships where group_id = t.id) as member_ids`,
    key: ['position'],
  },
  assignments: {
    from: 'reads.assignments t',
    columns:
      'id, title, instructions, description, type, checklist, attachments, created_at, updated_at, deleted_at',
    key: ['position'],
  },
  plans: {
    from: 'reads.plans t',
    columns: 'id, name, description, steps, created_at, deleted_at',
    key: ['position'],
  },
  runs: {
    from: 'reads.runs t',
    columns: `id, plan_id, weekdays, person_id, to_json(group_ids) as group_ids, time_zone, send_time, paused, canceled, created_at,
      (select json_agg(json_build_object('assignmentId', assignment_id, 'sendDate', send_date, 'dueAfterDays', due_after_days,
        'instanceId', instance_id, 'skipped', skipped, 'held', held, 'newDueDate', due_date,
        'waivedFor', (select json_agg(person_id order by person_id) from reads.step_decisions d
          where d.run_id = t.id and d.step = run_steps.step and waived)) order by step) from reads.run_steps where run_id = t.id) as steps`,
    key: ['position'],
  },
  instances: {
    from: 'reads.instances t',
    columns: `id, assignment_id, run_id, person_id, title, instructions, type, checklist, item_ids, former_items, attachments,
      due_date, leaves_at, corrected_at,      time_zone, reminders_enabled, reminder_frequency_days, waiting, canceled, created_at,
      (select coalesce(json_agg(group_id order by group_id), '[]') from reads.instance_groups where instance_id = t.id) as group_ids`,
    key: ['position'],
  },
  recipients: {
    from: `reads.recipients t ${ofRecipient}`,
    columns: `${whose}, t.progress, t.due_date, ${settledDeliveryIn} as delivery, t.sent_at, t.submitted_at, t.late, t.feedback, t.score,
      t.redo, t.reviewed_at, t.on_time_at`,
    key: ['instance_id', 'person_id'],
    person: 'person_id',
  },
  submissions: {
    from: `reads.submissions t ${ofRecipient} join reads.recipients r on r.instance_id = t.instance_id and r.person_id = t.person_id`,
    columns: `${whose}, t.answer, t.ticked, t.files, t.submitted_at, t.late, t.reply_id, r.feedback, r.score`,
    key: ['position'],
    person: 'person_id',
  },
  /** `heldAttempts` folds these. */
  attempts: {
    from: `reads.recipients t ${ofRecipient}`,
    columns: `${whose}, i.type, i.checklist, i.item_ids, i.former_items,
      (select coalesce(json_agg(event order by revision), '[]')
      from reads.attempt_events where person_id = t.person_id and instance_id = t.instance_id) as events`,
    key: ['instance_id', 'person_id'],
    person: 'person_id',
  },
  replies: {
    from: `reads.replies t ${ofRecipient}`,
    columns: `t.id, ${whose}, t.sender as "from", t.subject, t.text, t.files, t.original, t.failed_dmarc, t.received_at`,
    key: ['position'],
    person: 'person_id',
  },
  mails: {
    from: `reads.mails t ${ofRecipient}`,
    columns: `${whose}, t.reader, t.kind, t.address, t.outcome, t.detail, t.at`,
    key: ['position'],
    person: 'person_id',
  },
  files: {
    from: 'reads.files t left join reads.people p on p.id = t.person_id',
    columns: 't.id, t.name, t.media_type, t.size, t.gaps, t.person_id, p.full_name',
    key: ['id'],
  },
} satisfies Record<string, Source>;

export type StoredKind = keyof typeof sources;
export type HeldOnPerson = {
  [Kind in StoredKind]: (typeof sources)[Kind] extends { person: string } ? Kind : never;
}[StoredKind];

const PAGE = 200;

/** All of a teacher's rows of one kind, deleted ones too, a page at a time. */
export function heldRows<Row extends object>(db: Sql, access: Access, kind: StoredKind): AsyncIterable<Row> {
  return walk(db, sources[kind], sql`t.teacher = ${access.workspace}`);
}

export function heldOnPerson<Row extends object>(
  db: Sql,
  access: Access,
  kind: HeldOnPerson,
  personId: string,
): AsyncIterable<Row> {
  return walk(
    db,
    sources[kind],
    sql`t.teacher = ${access.workspace} and ${sql.id('t', sources[kind].person)} = any(${withDuplicates(personId)})`,
  );
}

async function* walk<Row>(
  db: Sql,
  { from, columns, key }: Source,
  own: RawBuilder<unknown>,
): AsyncIterable<Row> {
  const order = sql.join(key.map((column) => sql.id('t', column)));
  let after: string[] | undefined;
  do {
    const { rows } = await sql<{ place: string[] }>`
      select ${sql.raw(columns)}, json_build_array(${order}) as place from ${sql.raw(from)}
      where ${own} ${when(after, (last) => sql`(${order}) > (${sql.join(last)})`)}
      order by ${order} limit ${PAGE}`.execute(db);
    for (const { place, ...row } of rows) {
      after = place;
      yield row as Row;
    }
    if (rows.length < PAGE) return;
    // The embedded database answers without a turn of the event loop, which other requests need.
    await setImmediate();
  } while (after);
}
