import type { Limit } from '@chalkpost/accounts/rules';
import { isToCome, stepDueDate } from '@chalkpost/contract';
import { NotFound, readDueTime, readSendTime, type Recorded, type StreamKind } from '@chalkpost/rules';
import { Set } from 'immutable';
import type { RunEvent, RunTerms, SkipReason, Step } from './run-events.rules';

export interface RunStep extends Step {
  number: number;
  /** When the teacher last scheduled it, by starting the run, moving the step or resuming. */
  scheduledAt: number;
  instanceId?: string;
  skipped?: SkipReason;
  skippedAt?: number;
  limit?: Limit;
  announced?: true;
  /** It was missed, and waits for the teacher. */
  held?: true;
  /** The due date that the teacher gave it after it was held. */
  dueDate?: string;
  /** The stuck students who are to get it anyway, and those who are never to. */
  unblocked?: Set<string>;
  waived?: Set<string>;
}

/**
 * A homework plan or a weekly repeat that has been given dates and students. A step becomes an instance only when
 * it is sent, so pausing, shifting and canceling are each one append, and cannot be left half done.
 */
export interface Run {
  terms?: RunTerms;
  repeats: boolean;
  steps: RunStep[];
  paused: boolean;
  canceled: boolean;
}

export const runStream: StreamKind<Run, RunEvent> = {
  name: 'run',
  initial: { repeats: false, steps: [], paused: false, canceled: false },
  evolve: (run, event) => ({ ...run, ...changedBy(run, event) }),
};

function changedBy(run: Run, { type, data, occurredAt }: Recorded<RunEvent>): Partial<Run> {
  const at = Date.parse(occurredAt);
  switch (type) {
    case 'PlanAssigned':
    case 'RepeatStarted':
      return {
        terms: data,
        repeats: type === 'RepeatStarted',
        steps: data.steps.map((step, number) => ({ ...step, number, scheduledAt: at })),
      };
    case 'StepsMoved':
      return change(
        run,
        data.moves.map(({ step, sendDate }) => [step, { sendDate, scheduledAt: at, dueDate: undefined }]),
      );
    case 'StepsSkipped':
      return change(
        run,
        data.steps.map((step) => [
          step,
          { skipped: data.reason, skippedAt: at, limit: data.limit, held: data.held },
        ]),
      );
    case 'HeldStepReleased': {
      const afresh = { skipped: undefined, held: undefined, announced: undefined };
      return change(run, [[data.step, { ...afresh, dueDate: data.dueDate, scheduledAt: at }]]);
    }
    case 'StepUnblocked':
    case 'StepWaived': {
      const field = type === 'StepWaived' ? 'waived' : 'unblocked';
      return change(run, [
        [data.step, { [field]: Set(run.steps[data.step]?.[field]).union(data.personIds) }],
      ]);
    }
    case 'RunZoneChanged':
      return { terms: { ...runTermsOf(run), ...data } };
    case 'StepSent':
      return change(run, [[data.step, { instanceId: data.instanceId }]]);
    case 'SkipsAnnounced':
      return change(
        run,
        data.steps.map((step) => [step, { announced: true }]),
      );
    case 'RunPaused':
      return { paused: true };
    case 'RunResumed':
      return {
        paused: false,
        steps: run.steps.map((step) => (isToCome(step) ? { ...step, scheduledAt: at } : step)),
      };
    case 'RunCanceled':
      return { canceled: true };
  }
}

function change({ steps }: Run, changes: [number, Partial<RunStep>][]): Partial<Run> {
  const byNumber = new Map(changes);
  return {
    steps: steps.map((step) =>
      byNumber.has(step.number) ? { ...step, ...byNumber.get(step.number) } : step,
    ),
  };
}

export function runTermsOf(run: Run): RunTerms {
  if (!run.terms) throw new NotFound('Run');
  return run.terms;
}

export type DatedStep = RunStep & { sendDate: string };

export function stepSendTime(
  sendDate: string,
  { sendTime, timeZone }: Pick<RunTerms, 'sendTime' | 'timeZone'>,
): number {
  return readSendTime(`${sendDate}T${sendTime}`, timeZone);
}

export function stepDueTime(sendDate: string, dueAfterDays: number, zone: string): number {
  return readDueTime(stepDueDate(sendDate, dueAfterDays), zone);
}
