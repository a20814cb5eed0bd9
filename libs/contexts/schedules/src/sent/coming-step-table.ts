import type { AssignmentEvent } from '@chalkpost/homework';
import { column, defineTable, type Derivation, type Projection } from '@chalkpost/projections';
import { toIso } from '@chalkpost/rules';
import { sql } from 'kysely';
import type { RunEvent } from '../runs/run-events.rules';
import { stepDueTime, stepSendTime } from '../runs/run.rules';
import { stepInstanceId } from '../runs/step-instance-id';

/** The due time of a step that waits for a hand-in, which puts it after everything that has a date. */
export const UNDATED = '9999-01-01T00:00:00.000Z';

/** The steps that runs have yet to send, with their dates as instants, so that they can be paged among instances. */
export const comingStepTable = defineTable(
  'comingSteps',
  {
    runId: column.uuid,
    step: column.integer,
    instanceId: column.uuid,
    teacher: column.uuid,
    assignmentId: column.uuid,
    dueDate: column.time,
    /** Null while it is held, paused, or waits for a hand-in. */
    leavesAt: column.time.orNull(),
    held: column.boolean,
    paused: column.boolean,
  },
  { key: ['runId', 'step'] },
);

export const comingStepProjection: Projection<RunEvent | AssignmentEvent> = {
  statements: [
    comingStepTable.create,
    `create index on coming_steps (teacher, due_date, instance_id)`,
    `create index on coming_steps (instance_id)`,
    `create index on coming_steps (assignment_id)`,
  ],

  project(event, rows) {
    switch (event.type) {
      case 'PlanAssigned':
      case 'RepeatStarted':
      case 'StepsMoved':
      case 'StepsSkipped':
      case 'HeldStepReleased':
      case 'RunZoneChanged':
      case 'RunPaused':
      case 'RunResumed':
      case 'RunCanceled':
        return rows.derive(stepsToCome, event.streamId);
      case 'StepSent':
        return rows.delete(comingStepTable, { runId: event.streamId, step: event.data.step });
      case 'AssignmentDeleted':
        return rows.deleteWhere(comingStepTable, { assignmentId: event.streamId });
    }
  },
};

interface Found {
  runId: string;
  step: number;
  teacher: string;
  assignmentId: string;
  held: boolean;
  paused: boolean;
  sendDate: string | null;
  dueAfterDays: number;
  dueDate: Date | null;
  sendTime: string;
  timeZone: string;
}

/** The rules work out the times, since the database may know other zones than they do. */
const stepsToCome: Derivation<string> = async (db, schema, runIds, rows) => {
  const { rows: found } = await sql<Found>`
    with outdated as (delete from ${sql.id(schema, comingStepTable.name)} where run_id = any(${runIds}::uuid[]))
    select s.run_id, s.step, s.teacher, s.assignment_id, s.held, r.paused,
      s.send_date, s.due_after_days, s.due_date, r.send_time, r.time_zone
    from ${sql.id(schema, 'runs')} r
      join ${sql.id(schema, 'run_steps')} s on s.run_id = r.id
      join ${sql.id(schema, 'assignments')} a on a.id = s.assignment_id
    where r.id = any(${runIds}::uuid[]) and not r.canceled and a.deleted_at is null
      and s.instance_id is null and (s.skipped is null or s.held)`.execute(db);
  for (const { sendDate, dueAfterDays, dueDate, sendTime, timeZone, ...step } of found) {
    const usualDue = sendDate ? toIso(stepDueTime(sendDate, dueAfterDays, timeZone)) : UNDATED;
    const leaves = sendDate && !step.held && !step.paused;
    rows.put(comingStepTable, {
      ...step,
      instanceId: stepInstanceId(step.runId, step.step),
      dueDate: dueDate?.toISOString() ?? usualDue,
      leavesAt: leaves ? toIso(stepSendTime(sendDate, { sendTime, timeZone })) : null,
    });
  }
};
