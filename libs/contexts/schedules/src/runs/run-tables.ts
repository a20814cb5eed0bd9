import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { RunEvent, SkipReason } from './run-events.rules';

export const runTable = defineTable(
  'runs',
  {
    id: column.uuid,
    teacher: column.uuid,
    planId: column.uuid.orNull(),
    weekdays: column.jsonb.of<number[]>().orNull(),
    personId: column.uuid.orNull(),
    groupIds: column.uuids,
    timeZone: column.text,
    sendTime: column.text,
    remindersEnabled: column.boolean,
    reminderFrequencyDays: column.integer,
    paused: column.boolean,
    canceled: column.boolean,
    position: column.sortableText,
    createdAt: column.time,
  },
  { key: ['id'] },
);

export const runStepTable = defineTable(
  'runSteps',
  {
    runId: column.uuid,
    step: column.integer,
    teacher: column.uuid,
    assignmentId: column.uuid,
    sendDate: column.sortableText.orNull(),
    dueAfterDays: column.integer,
    instanceId: column.uuid.orNull(),
    skipped: column.text.of<SkipReason>().orNull(),
    held: column.boolean,
    /** The one that the teacher gave it after it was held. */
    dueDate: column.time.orNull(),
  },
  { key: ['runId', 'step'] },
);

/** What the teacher has decided for a student who was stuck at a step. */
export const stepDecisionTable = defineTable(
  'stepDecisions',
  {
    runId: column.uuid,
    step: column.integer,
    personId: column.uuid,
    teacher: column.uuid,
    waived: column.boolean,
  },
  { key: ['runId', 'step', 'personId'] },
);

export const runProjection: Projection<RosterEvent | RunEvent> = {
  statements: [
    runTable.create,
    `create index on runs (teacher, position)`,
    `create index on runs (plan_id, position) where plan_id is not null`,
    `create index on runs (person_id) where person_id is not null`,
    `create index on runs using gin (group_ids)`,
    runStepTable.create,
    stepDecisionTable.create,
    `create index on run_steps (assignment_id) where instance_id is null and skipped is null`,
  ],

  project(event, rows) {
    const { streamId: runId, teacher, position, occurredAt: createdAt } = event;
    switch (event.type) {
      case 'PlanAssigned':
      case 'RepeatStarted': {
        const { steps, ...terms } = event.data;
        const going = { planId: null, weekdays: null, paused: false, canceled: false };
        rows.put(runTable, { id: runId, teacher, ...going, ...terms, position, createdAt });
        const toCome = { instanceId: null, skipped: null, held: false, dueDate: null };
        for (const [step, fields] of steps.entries())
          rows.put(runStepTable, { runId, step, teacher, ...fields, ...toCome });
        return;
      }
      case 'StepsMoved':
        for (const move of event.data.moves) rows.update(runStepTable, { runId, ...move, dueDate: null });
        return;
      case 'StepsSkipped':
        for (const step of event.data.steps)
          rows.update(runStepTable, {
            runId,
            step,
            skipped: event.data.reason,
            held: event.data.held ?? false,
          });
        return;
      case 'HeldStepReleased':
        return rows.update(runStepTable, { runId, ...event.data, skipped: null, held: false });
      case 'StepUnblocked':
      case 'StepWaived': {
        const decision = { runId, step: event.data.step, teacher, waived: event.type === 'StepWaived' };
        for (const personId of event.data.personIds) rows.put(stepDecisionTable, { ...decision, personId });
        return;
      }
      case 'PersonDeleted': {
        const { personId, mergedInto } = event.data;
        return mergedInto
          ? rows.updateWhere(runTable, { teacher, personId }, { personId: mergedInto })
          : undefined;
      }
      case 'RunZoneChanged':
        return rows.update(runTable, { id: runId, ...event.data });
      case 'StepSent':
        return rows.update(runStepTable, { runId, ...event.data });
      case 'RunPaused':
      case 'RunResumed':
        return rows.update(runTable, { id: runId, paused: event.type === 'RunPaused' });
      case 'RunCanceled':
        return rows.update(runTable, { id: runId, canceled: true });
    }
  },
};
