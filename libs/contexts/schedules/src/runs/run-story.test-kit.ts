import { rosterStream } from '@chalkpost/roster/rules';
import { added, group } from '@chalkpost/roster/test-kit';
import { given } from '@chalkpost/rules/test-kit';

export const runTerms = {
  personId: null,
  groupIds: ['7b'],
  timeZone: 'UTC',
  sendTime: '09:00',
  remindersEnabled: true,
  reminderFrequencyDays: 3,
};

/** In place of a step's send date: the step waits for a hand-in. */
export const WAITS = null;

const stepsOn = (sendDates) =>
  sendDates.map((sendDate) => ({ assignmentId: 'fractions', sendDate, dueAfterDays: 7 }));

export const planAssigned = (sendDates, terms = {}) => ({
  type: 'PlanAssigned',
  data: { planId: 'algebra', ...runTerms, steps: stepsOn(sendDates), ...terms },
});

export const repeatStarted = (sendDates) => ({
  type: 'RepeatStarted',
  data: { weekdays: [1], ...runTerms, steps: stepsOn(sendDates) },
});

export const stepSent = (step) => ({ type: 'StepSent', data: { step, instanceId: `instance-${step}` } });

export const stepsSkipped = (steps, reason, more = {}) => ({
  type: 'StepsSkipped',
  data: { steps, reason, ...more },
});

/** Takes the new send dates by step number. */
export const stepsMoved = (sendDates) => ({
  type: 'StepsMoved',
  data: { moves: Object.entries(sendDates).map(([step, sendDate]) => ({ step: Number(step), sendDate })) },
});

export const stepHeld = (step) => stepsSkipped([step], 'missed', { held: true });

export const stepReleased = (step, dueDate) => ({ type: 'HeldStepReleased', data: { step, dueDate } });

export const stepUnblocked = (step, ...personIds) => ({ type: 'StepUnblocked', data: { step, personIds } });

export const stepWaived = (step, ...personIds) => ({ type: 'StepWaived', data: { step, personIds } });

export const runPaused = { type: 'RunPaused', data: {} };

export const runResumed = { type: 'RunResumed', data: {} };

export const runCanceled = (reason = 'by-teacher') => ({ type: 'RunCanceled', data: { reason } });

/** A roster with Leo and Mia in 7b, and then these changes. */
export const classAfter = (...events) =>
  given(rosterStream, added('leo'), added('mia'), group('7b', 'leo', 'mia'), ...events);

/** For `toThrow`. */
export const refusedAs = (code) => expect.objectContaining({ code });
