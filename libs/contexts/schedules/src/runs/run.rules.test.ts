import { DUE } from '@chalkpost/homework/test-kit';
import { at, given, time } from '@chalkpost/rules/test-kit';
import {
  planAssigned,
  runPaused,
  runResumed,
  stepHeld,
  stepReleased,
  stepSent,
  stepsMoved,
  stepsSkipped,
  stepUnblocked,
  stepWaived,
  WAITS,
} from './run-story.test-kit';
import { runStream, stepDueTime, stepSendTime } from './run.rules';

const run = (...events) => given(runStream, planAssigned(['2027-03-08', '2027-03-15', WAITS]), ...events);
const STARTED = time('2027-03-01T10:00Z');
const LATER = '2027-03-20T12:00Z';
const scheduledAt = ({ steps }) => steps.map((step) => step.scheduledAt);

describe('a run', () => {
  it('schedules a step anew when it is moved', () => {
    const moved = run(at(LATER, stepsMoved({ 1: '2027-03-22' })));
    expect(moved.steps.map(({ sendDate }) => sendDate)).toEqual(['2027-03-08', '2027-03-22', WAITS]);
    expect(scheduledAt(moved)).toEqual([STARTED, time(LATER), STARTED]);
  });

  it('schedules anew, when it is resumed, only the steps that are still to be sent', () => {
    const resumed = run(stepSent(0), stepsSkipped([1], 'by-teacher'), runPaused, at(LATER, runResumed));
    expect(scheduledAt(resumed)).toEqual([STARTED, STARTED, time(LATER)]);
  });

  it('remembers when a step was skipped, and for which limit', () => {
    const { steps } = run(at(LATER, stepsSkipped([0], 'plan-limit', { limit: 'assignments' })));
    expect(steps[0]).toMatchObject({ skipped: 'plan-limit', skippedAt: time(LATER), limit: 'assignments' });
  });

  it('no longer holds a step that the teacher has skipped', () => {
    expect(run(stepHeld(0), stepsSkipped([0], 'declined')).steps[0]).toMatchObject({
      skipped: 'declined',
      held: undefined,
    });
  });

  it('keeps the due date of a released step until the step is moved', () => {
    const released = [stepHeld(0), at(LATER, stepReleased(0, DUE))];
    expect(run(released).steps[0]).toMatchObject({
      skipped: undefined,
      held: undefined,
      dueDate: DUE,
      scheduledAt: time(LATER),
    });
    expect(run(released, stepsMoved({ 0: '2027-03-22' })).steps[0].dueDate).toBeUndefined();
  });

  it('adds up the decisions for stuck students', () => {
    const { unblocked, waived } = run(stepUnblocked(2, 'leo'), stepWaived(2, 'zoe'), stepUnblocked(2, 'mia'))
      .steps[2];
    expect([[...unblocked].sort(), [...waived]]).toEqual([['leo', 'mia'], ['zoe']]);
  });
});

describe('the times of a step', () => {
  it('keep to the local clock when the clocks change', () => {
    const terms = { sendTime: '09:00', timeZone: 'Europe/London' };
    expect(stepSendTime('2027-03-27', terms)).toBe(time('2027-03-27T09:00Z'));
    expect(stepSendTime('2027-03-28', terms)).toBe(time('2027-03-28T08:00Z'));
    expect(stepDueTime('2027-03-22', 7, 'Europe/London')).toBe(time('2027-03-29T22:59:59Z'));
  });
});
