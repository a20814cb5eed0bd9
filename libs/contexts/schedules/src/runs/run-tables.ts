import type { Projection, Table } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { RunEvent, RunTerms, SkipReason, Step } from './run-events.rules';

interface RunRow extends RunTerms {
  id: string;
  teacher: string;
  planId: string | null;
  weekdays: number[] | null;
  paused: boolean;
  canceled: boolean;
  position: string;
  createdAt: string;
}

interface StepRow extends Step {
  runId: string;
  step: number;
  teacher: string;
  instanceId: string | null;
  skipped: SkipReason | null;
  held: boolean;
  /** The one that the teacher gave it after it was held. */
  dueDate: string | null;
}

/** What the teacher has decided for a student who was stuck at a step. */
interface DecisionRow {
  runId: string;
  step: number;
  personId: string;
  teacher: string;
  waived: boolean;
}

const runs: Table<RunRow> = { name: 'runs', key: ['id'] };
const runSteps: Table<StepRow> = { name: 'run_steps', key: ['runId', 'step'] };
const decisions: Table<DecisionRow> = { name: 'step_decisions', key: ['runId', 'step', 'personId'] };

export const runProjection: Projection<RosterEvent | RunEvent> = {
  statements: [
    `create table runs (
      id uuid primary key, teacher uuid, plan_id uuid, weekdays jsonb, person_id uuid, group_ids uuid[],
      time_zone text, send_time text, reminders_enabled boolean, reminder_frequency_days integer,
      paused boolean, canceled boolean, position text collate "C", created_at timestamptz
    )`,
    `create index on runs (teacher, position)`,
    `create index on runs (plan_id) where plan_id is not null`,
    `create table run_steps (
      run_id uuid, step integer, teacher uuid, assignment_id uuid, send_date text collate "C", due_after_days integer,
      instance_id uuid, skipped text, held boolean, due_date timestamptz, primary key (run_id, step)
    )`,
    `create table step_decisions (
      run_id uuid, step integer, person_id uuid, teacher uuid, waived boolean, primary key (run_id, step, person_id)
    )`,
    `create index on run_steps (assignment_id) where instance_id is null and skipped is null`,
  ],

  project(event, rows) {
    const { streamId: runId, teacher, position, occurredAt: createdAt } = event;
    switch (event.type) {
      case 'PlanAssigned':
      case 'RepeatStarted': {
        const { steps, ...terms } = event.data;
        const going = { planId: null, weekdays: null, paused: false, canceled: false };
        rows.put(runs, { id: runId, teacher, ...going, ...terms, position, createdAt });
        const toCome = { instanceId: null, skipped: null, held: false, dueDate: null };
        for (const [step, fields] of steps.entries())
          rows.put(runSteps, { runId, step, teacher, ...fields, ...toCome });
        return;
      }
      case 'StepsMoved':
        for (const move of event.data.moves) rows.update(runSteps, { runId, ...move, dueDate: null });
        return;
      case 'StepsSkipped':
        for (const step of event.data.steps)
          rows.update(runSteps, { runId, step, skipped: event.data.reason, held: event.data.held ?? false });
        return;
      case 'HeldStepReleased':
        return rows.update(runSteps, { runId, ...event.data, skipped: null, held: false });
      case 'StepUnblocked':
      case 'StepWaived': {
        const decision = { runId, step: event.data.step, teacher, waived: event.type === 'StepWaived' };
        for (const personId of event.data.personIds) rows.put(decisions, { ...decision, personId });
        return;
      }
      case 'PersonDeleted': {
        const { personId, mergedInto } = event.data;
        return mergedInto
          ? rows.updateWhere(runs, { teacher, personId }, { personId: mergedInto })
          : undefined;
      }
      case 'RunZoneChanged':
        return rows.update(runs, { id: runId, ...event.data });
      case 'StepSent':
        return rows.update(runSteps, { runId, ...event.data });
      case 'RunPaused':
      case 'RunResumed':
        return rows.update(runs, { id: runId, paused: event.type === 'RunPaused' });
      case 'RunCanceled':
        return rows.update(runs, { id: runId, canceled: true });
    }
  },
};
