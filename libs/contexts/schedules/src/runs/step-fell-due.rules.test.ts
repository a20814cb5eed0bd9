import { at, given, time } from '@chalkpost/rules/test-kit';
import { runStream } from './run.rules';
import { stepFellDue } from './step-fell-due.rules';

it('dates a step from its time or the hand-in that it waits for, but never before its run was resumed', () => {
  const steps = [{ sendDate: '2027-03-02' }, { sendDate: null }];
  const assigned = { type: 'PlanAssigned', data: { steps, sendTime: '09:00', timeZone: 'UTC' } };
  const before = { handIn: { submittedAt: '2027-03-03T15:00Z' } };
  const times = (run) => run.steps.map((step) => stepFellDue(run, step, before));
  expect(times(given(runStream, assigned))).toEqual([time('2027-03-02T09:00Z'), time('2027-03-03T15:00Z')]);
  const run = given(runStream, assigned);
  expect(stepFellDue(run, run.steps[1], { expectsWork: false })).toBe(time('2027-03-02T09:00Z'));
  const resumed = at('2027-03-06T10:00Z', { type: 'RunResumed', data: {} });
  expect(times(given(runStream, assigned, resumed))).toEqual(Array(2).fill(time('2027-03-06T10:00Z')));
});
