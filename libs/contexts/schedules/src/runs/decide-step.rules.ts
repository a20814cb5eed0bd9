// Two kinds of step are sent only if the teacher decides so: one that downtime held past its due date, and one that
// waits for a hand-in which some student can never make. The decision is recorded here, and the notifier carries it out.
import { formatZonedTime, limits } from '@chalkpost/contract';
import { audienceOf, type Instance } from '@chalkpost/homework/rules';
import { personOf, type Roster } from '@chalkpost/roster/rules';
import { dateAt, Invalid, NotFound, readDueTime, Refusal, toIso } from '@chalkpost/rules';
import { hasPassed, stepBefore } from './advance-run.rules';
import { refuseCanceled } from './change-run.rules';
import type { RunEvent } from './run-events.rules';
import { runTermsOf, stepDueTime, type Run, type RunStep } from './run.rules';

export interface StepDecision {
  /** One of the stuck students. Without it, all of them. */
  personId?: string;
  /** For a held step. Without it, the step's days count from today. */
  dueDate?: string;
}

export interface StepContext {
  roster: Roster;
  /** The instances of the step and of the one before, either of which may not exist yet. */
  instance: Instance;
  before: Instance;
  /** The teacher's time zone, in which they write dates. */
  zone: string;
  now: number;
}

export function stepOf(run: Run, number: number): RunStep {
  refuseCanceled(run);
  const step = run.steps[number];
  if (!step) throw new NotFound('Step');
  return step;
}

export function sendStep(run: Run, step: RunStep, given: StepDecision, context: StepContext): RunEvent[] {
  if (run.paused) throw new Refusal('run-paused', 'Nothing is sent during a pause. Resume first.');
  if (!isHeldForAll(step, given)) {
    const personIds = chosenAmongStuck(run, step, given, context);
    if (given.dueDate)
      throw new Invalid('A step that waits takes no dueDate. Each student has its days from now.');
    return [{ type: 'StepUnblocked', data: { step: step.number, personIds } }];
  }
  const { zone, now } = context;
  const dueAt = given.dueDate
    ? readDueTime(given.dueDate, zone)
    : stepDueTime(dateAt(now, zone), step.dueAfterDays, zone);
  if (dueAt <= now)
    throw new Refusal('due-date-passed', `The new due date, ${formatZonedTime(dueAt, zone)}, has passed`);
  return [{ type: 'HeldStepReleased', data: { step: step.number, dueDate: toIso(dueAt) } }];
}

export function skipStep(run: Run, step: RunStep, given: StepDecision, context: StepContext): RunEvent[] {
  const declined: RunEvent = { type: 'StepsSkipped', data: { steps: [step.number], reason: 'declined' } };
  if (isHeldForAll(step, given)) return [declined];
  const personIds = chosenAmongStuck(run, step, given, context);
  const chosen = new Set(personIds);
  const isForNobody =
    !context.instance.terms &&
    audienceOf(runTermsOf(run), context.roster).every((id) => chosen.has(id) || step.waived?.has(id));
  return [isForNobody ? declined : { type: 'StepWaived', data: { step: step.number, personIds } }];
}

function isHeldForAll({ held }: RunStep, { personId }: StepDecision): boolean {
  if (held && personId)
    throw new Invalid('A held step is sent or skipped for everyone, and takes no personId');
  return held === true;
}

function chosenAmongStuck(
  run: Run,
  step: RunStep,
  { personId }: StepDecision,
  context: StepContext,
): string[] {
  if (personId) personOf(context.roster, personId);
  const chosen = stuckAt(run, step, context).filter((id) => !personId || id === personId);
  if (chosen.length > 0) return chosen.slice(0, limits.recipients);
  throw new Refusal(
    'step-not-stuck',
    'This step does not wait for you. It may have been sent or skipped meanwhile.',
  );
}

/** `stuck-steps.ts` applies the same rule to the read tables. */
function stuckAt(run: Run, step: RunStep, { roster, instance, before }: StepContext): string[] {
  const previous = stepBefore(run, step);
  if (step.sendDate || step.skipped || instance.canceled || !previous) return [];
  const canNeverPass = (id: string): boolean => {
    if (previous.waived?.has(id)) return true;
    if (!previous.instanceId) return false;
    const recipient = before.recipients.get(id);
    if (!recipient) return previous.sendDate !== null || before.canceled;
    return recipient.progress === 'canceled' && !hasPassed(before, id);
  };
  return audienceOf(runTermsOf(run), roster).filter(
    (id) =>
      !instance.recipients.has(id) && !step.unblocked?.has(id) && !step.waived?.has(id) && canNeverPass(id),
  );
}
