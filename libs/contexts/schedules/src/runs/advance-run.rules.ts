import type { Limit } from '@chalkpost/accounts/rules';
import { addDays, datedStepsToCome, isToCome, limits, mondayOf } from '@chalkpost/contract';
import {
  audienceOf,
  lostAudience,
  recipientsAdded,
  recipientsFixed,
  type Assignment,
  type AuthoredContent,
  type Instance,
  type InstanceEvent,
  type InstanceTerms,
} from '@chalkpost/homework/rules';
import { mergedId, type Roster } from '@chalkpost/roster/rules';
import { dateAt, toIso } from '@chalkpost/rules';
import type { RunEvent, SkipReason } from './run-events.rules';
import { runTermsOf, stepDueTime, stepSendTime, type Run, type RunStep } from './run.rules';

const LEAST_TIME_TO_DO = 60 * 60_000;

/** The steps that may have something to send now. A waiting step stays ready, since students reach it one by one. */
export function readySteps(run: Run, now: number): RunStep[] {
  if (run.paused || run.canceled) return [];
  const terms = runTermsOf(run);
  return run.steps.filter((step) =>
    step.sendDate
      ? isToCome(step) && (step.dueDate !== undefined || stepSendTime(step.sendDate, terms) <= now)
      : !step.skipped && (step.unblocked !== undefined || isOpen(run, step, now)),
  );
}

/** Whether a waiting step goes now to the students who have passed the step before. */
function isOpen(run: Run, step: RunStep, now: number): boolean {
  const before = stepBefore(run, step);
  if (before && !before.instanceId) return false;
  // A week is skipped ahead of time, and a step that waited for one of its steps must not be sent before it is over.
  return run.steps
    .slice(before ? before.number + 1 : 0, step.number)
    .every(
      ({ skipped, sendDate }) =>
        skipped !== 'by-teacher' ||
        !sendDate ||
        stepSendTime(addDays(mondayOf(sendDate), 7), runTermsOf(run)) <= now,
    );
}

/** The step that a waiting step waits for. A skipped step does not count, unless the teacher may still send it. */
export function stepBefore({ steps }: Run, { number }: RunStep): RunStep | undefined {
  return steps.slice(0, number).findLast(({ skipped, held }) => !skipped || held);
}

/** A waiting step behind a skipped one is tried each day, since there may be no hand-in to trigger it. */
export function nextSendTime(run: Run, now: number): number | undefined {
  if (run.paused || run.canceled) return undefined;
  const terms = runTermsOf(run);
  const dates = datedStepsToCome(run).map(({ sendDate }) => sendDate);
  if (run.steps.some((step) => isToCome(step) && skipBefore(run, step))) {
    const today = dateAt(now, terms.timeZone);
    dates.push(now < stepSendTime(today, terms) ? today : addDays(today, 1));
  }
  const [first] = dates.sort();
  return first ? stepSendTime(first, terms) : undefined;
}

/** For a step that waits: why the one just before it was skipped, if it was. */
function skipBefore({ steps }: Run, { number, sendDate }: RunStep): SkipReason | undefined {
  const previous = steps[number - 1];
  return sendDate || previous?.held ? undefined : previous?.skipped;
}

/**
 * Skips a step that would exceed a monthly limit. A waiting step behind such a step is kept until the limit allows
 * it, since one full month would otherwise skip the whole chain.
 */
export function refuseStep(run: Run, step: RunStep, limit: Limit): RunEvent[] {
  if (skipBefore(run, step) === 'plan-limit') return [];
  return [{ type: 'StepsSkipped', data: { steps: [step.number], reason: 'plan-limit', limit } }];
}

export interface AdvanceStepContext {
  runId: string;
  roster: Roster;
  assignment: Assignment;
  /** The step's own instance, which may not exist yet. */
  instance: Instance;
  /** The instance of the step before, for a waiting step. */
  before?: Instance;
  now: number;
}

/** Some students who are to get a step's homework now. */
export interface StepRecipients {
  terms: InstanceTerms;
  personIds: string[];
  content: AuthoredContent;
}

/** Returns whom to send the step to, or else the events to record in the run. */
export function advanceStep(
  run: Run,
  step: RunStep,
  context: AdvanceStepContext,
): StepRecipients | RunEvent[] {
  const { roster, assignment, instance, before, now } = context;
  const terms = termsOfStep(run, step, context);
  const skip = (reason: SkipReason): RunEvent[] => [
    { type: 'StepsSkipped', data: { steps: [step.number], reason } },
  ];
  const lost = lostAudience(terms, roster);
  if (lost) return run.steps.some(isToCome) ? [{ type: 'RunCanceled', data: { reason: lost } }] : [];
  if (instance.canceled) return [];

  const open = step.sendDate !== null || isOpen(run, step, now);
  const isReady = (id: string): boolean =>
    step.unblocked?.has(id) === true || (open && (!before || hasPassed(before, id)));
  const personIds = audienceOf(terms, roster)
    .filter((id) => !instance.recipients.has(id) && !step.waived?.has(id) && isReady(id))
    .slice(0, limits.recipients);
  if (personIds.length === 0) return step.sendDate ? skip('no-recipients') : [];
  const content = instance.fixed?.content ?? assignment.content;
  if (!content) return skip('assignment-deleted');
  // After downtime, nobody is sent homework that they could only be late with.
  if (now < Date.parse(terms.dueDate)) return { terms, personIds, content };
  return [{ type: 'StepsSkipped', data: { steps: [step.number], reason: 'missed', held: true } }];
}

function termsOfStep(
  run: Run,
  { assignmentId, sendDate, dueAfterDays, dueDate }: RunStep,
  { runId, roster, now }: AdvanceStepContext,
): InstanceTerms {
  const { personId, groupIds, timeZone, remindersEnabled, reminderFrequencyDays } = runTermsOf(run);
  return {
    assignmentId,
    personId: personId && mergedId(roster, personId),
    // A waiting step goes out for weeks, in which time the group may be restored.
    groupIds: sendDate ? withoutArchived(groupIds, roster) : groupIds,
    dueDate:
      dueDate ??
      toIso(stepDueTime(sendDate ?? firstDayToDo(dueAfterDays, timeZone, now), dueAfterDays, timeZone)),
    scheduledSendDate: null,
    timeZone,
    remindersEnabled,
    reminderFrequencyDays,
    runId,
    ...(!sendDate && { gated: true }),
  };
}

/** So that the step adds nothing to their gradebooks. If no current group is left, all stay, and the run ends. */
function withoutArchived(groupIds: string[], { groups }: Roster): string[] {
  const others = groupIds.filter((id) => groups.get(id)?.archivedAt === undefined);
  return others.some((id) => groups.get(id)?.deleted === false) ? others : groupIds;
}

/** Homework that is due on the day it is sent counts from tomorrow if today is almost over. */
function firstDayToDo(dueAfterDays: number, zone: string, now: number): string {
  return dateAt(dueAfterDays === 0 ? now + LEAST_TIME_TO_DO : now, zone);
}

/** Handed in, ticked off, excused by name, or given something that takes no hand-in. */
export function hasPassed(before: Instance, personId: string): boolean {
  const recipient = before.recipients.get(personId);
  if (!recipient) return false;
  if (recipient.progress === 'open') return !recipient.expectsWork;
  return recipient.progress !== 'canceled' || (!before.canceled && recipient.cancelReason === 'by-teacher');
}

/** The students of one step share one instance, and each student's days to do it count from when they got it. */
export function addStepRecipients(
  instance: Instance,
  { terms, personIds, content }: StepRecipients,
  roster: Roster,
): InstanceEvent[] {
  const fresh = personIds.filter((id) => !instance.recipients.has(id));
  if (instance.canceled || fresh.length === 0) return [];
  const { dueDate } = terms;
  const joining = instance.fixed
    ? [recipientsAdded(instance, fresh, dueDate)]
    : recipientsFixed(terms, content, roster, fresh);
  if (!instance.terms) return [{ type: 'InstanceCreated', data: terms }, ...joining];
  // The instance as a whole is due when its last student is.
  return dueDate > instance.terms.dueDate
    ? [{ type: 'InstanceExtended', data: { dueDate } }, ...joining]
    : joining;
}

/** The steps that downtime or a monthly limit stopped, and of which the teacher has not been notified yet. */
export function skipsToAnnounce({ steps }: Run): RunStep[] {
  return steps.filter(
    ({ skipped, announced }) => !announced && (skipped === 'plan-limit' || skipped === 'missed'),
  );
}
