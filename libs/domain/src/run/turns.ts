import type { Assignment, AssignmentContent } from '../assignment/assignment';
import { dateAt } from '../calendar-dates';
import { audienceOf, lostAudience, recipientsFixed } from '../instance/assign';
import type { Instance } from '../instance/instance';
import type { InstanceEvent, Terms } from '../instance/instance-events';
import { limits } from '../limits';
import type { Roster } from '../roster/roster';
import { toIso } from '../time';
import {
  datedStepsToCome,
  isToCome,
  runTermsOf,
  stepDueTime,
  stepSendTime,
  type Run,
  type RunStep,
} from './run';
import type { RunEvent, SkipReason } from './run-events';

/** The steps that may have something to send now. One that waits for hand-ins always may, since students come one by one. */
export function stepsInTurn(run: Run, now: number): RunStep[] {
  if (run.paused || run.canceled) return [];
  const terms = runTermsOf(run);
  return run.steps.filter((step) => {
    if (step.sendDate) return isToCome(step) && stepSendTime(step.sendDate, terms) <= now;
    const before = stepBefore(run, step);
    return !step.skipped && !(before && isToCome(before));
  });
}

/** A step that was skipped is passed over. */
export function stepBefore({ steps }: Run, { number }: RunStep): RunStep | undefined {
  return steps.slice(0, number).findLast(({ skipped }) => !skipped);
}

export function nextTurn(run: Run): number | undefined {
  if (run.paused || run.canceled) return undefined;
  const [first] = datedStepsToCome(run)
    .map(({ sendDate }) => sendDate)
    .sort();
  return first ? stepSendTime(first, runTermsOf(run)) : undefined;
}

export interface TurnContext {
  runId: string;
  roster: Roster;
  assignment: Assignment;
  /** The step's own sending, which may not have begun. */
  instance: Instance;
  /** The sending of the step before, for a step that waits for it. */
  before?: Instance;
  now: number;
}

/** Some students who are to get a step's homework now. */
export interface Release {
  terms: Terms;
  personIds: string[];
  content: AssignmentContent;
}

/** Either whom to send the step to, or what to record in place of that. */
export function takeTurn(run: Run, step: RunStep, context: TurnContext): Release | RunEvent[] {
  const { roster, assignment, instance, before, now } = context;
  const terms = termsOfStep(run, step, context);
  const skip = (reason: SkipReason): RunEvent[] => [
    { type: 'StepsSkipped', data: { steps: [step.number], reason } },
  ];
  const lost = lostAudience(terms, roster);
  if (lost) return run.steps.some(isToCome) ? [{ type: 'RunCanceled', data: { reason: lost } }] : [];
  if (instance.canceled) return [];

  const personIds = audienceOf(terms, roster)
    .filter((id) => !instance.recipients.has(id) && (!before || hasPassed(before, id)))
    .slice(0, limits.recipients);
  if (personIds.length === 0) return step.sendDate ? skip('no-recipients') : [];
  const content = instance.fixed?.content ?? assignment.content;
  if (!content) return skip('assignment-deleted');
  // After downtime, nobody is sent homework that they could only be late with.
  return now < Date.parse(terms.dueDate) ? { terms, personIds, content } : skip('missed');
}

function termsOfStep(
  run: Run,
  { assignmentId, sendDate, dueAfterDays }: RunStep,
  { runId, now }: TurnContext,
): Terms {
  const { personId, groupIds, timeZone, remindersEnabled, reminderFrequencyDays } = runTermsOf(run);
  return {
    assignmentId,
    personId,
    groupIds,
    dueDate: toIso(stepDueTime(sendDate ?? dateAt(now, timeZone), dueAfterDays, timeZone)),
    scheduledSendDate: null,
    timeZone,
    remindersEnabled,
    reminderFrequencyDays,
    runId,
    ...(!sendDate && { gated: true }),
  };
}

/** Handed in, ticked off, excused by name, or given something that takes no hand-in. */
function hasPassed(before: Instance, personId: string): boolean {
  const recipient = before.recipients.get(personId);
  if (!recipient) return false;
  if (recipient.progress === 'open') return !recipient.expectsWork;
  return recipient.progress !== 'canceled' || (!before.canceled && recipient.cancelReason === 'by-teacher');
}

/** All who get one step share one sending, and each has the days to do it from when they got it. */
export function release(
  instance: Instance,
  { terms, personIds, content }: Release,
  roster: Roster,
): InstanceEvent[] {
  const fresh = personIds.filter((id) => !instance.recipients.has(id));
  if (instance.canceled || fresh.length === 0) return [];
  const { dueDate } = terms;
  const joining: InstanceEvent = instance.fixed
    ? { type: 'RecipientsAdded', data: { personIds: fresh, dueDate, type: content.type } }
    : recipientsFixed(terms, content, roster, fresh);
  if (!instance.terms) return [{ type: 'InstanceCreated', data: terms }, joining];
  // The sending as a whole is due when its last student is.
  return dueDate > instance.terms.dueDate
    ? [{ type: 'InstanceExtended', data: { dueDate } }, joining]
    : [joining];
}

/** What was not sent through no doing of the teacher's, and what they have not been told of yet. */
export function skipsToAnnounce({ steps }: Run): RunStep[] {
  return steps.filter(
    ({ skipped, announced }) => !announced && (skipped === 'plan-limit' || skipped === 'missed'),
  );
}
