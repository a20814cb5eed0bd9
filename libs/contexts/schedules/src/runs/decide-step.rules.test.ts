import { instanceStream } from '@chalkpost/homework/rules';
import { canceled, created, fixed, submitted, withdrawn } from '@chalkpost/homework/test-kit';
import { given, time } from '@chalkpost/rules/test-kit';
import { sendStep, skipStep, stepOf } from './decide-step.rules';
import {
  classAfter,
  planAssigned,
  refusedAs,
  runCanceled,
  runPaused,
  stepHeld,
  stepReleased,
  stepSent,
  stepsSkipped,
  stepUnblocked,
  stepWaived,
  WAITS,
} from './run-story.test-kit';
import { runStream } from './run.rules';
const instanceOf = (...events) => given(instanceStream, ...events);
const sentTo = (personIds, ...events) => instanceOf(created(), fixed(personIds), ...events);

/** Applies a decision to one step of a homework plan whose first step has a date, and whose other two wait. */
function decide(rule, number, story, decision = {}, around = {}) {
  const run = given(runStream, planAssigned(['2027-03-01', WAITS, WAITS]), story);
  const context = {
    roster: classAfter(),
    instance: instanceOf(),
    before: instanceOf(),
    zone: 'UTC',
    now: time('2027-03-20T12:00Z'),
    ...around,
  };
  return rule(run, stepOf(run, number), decision, context);
}

describe('a held step', () => {
  const held = [stepHeld(0)];

  it('is sent with its days counted from today, in the time zone of the teacher', () => {
    expect(decide(sendStep, 0, held)).toEqual([stepReleased(0, '2027-03-27T23:59:59.000Z')]);
    expect(decide(sendStep, 0, held, {}, { zone: 'Pacific/Auckland' })).toEqual([
      stepReleased(0, '2027-03-28T10:59:59.000Z'),
    ]);
  });

  it('takes a due date that has not passed', () => {
    expect(decide(sendStep, 0, held, { dueDate: '2027-03-20' })).toEqual([
      stepReleased(0, '2027-03-20T23:59:59.000Z'),
    ]);
    expect(() => decide(sendStep, 0, held, { dueDate: '2027-03-20T12:00' })).toThrow(
      refusedAs('due-date-passed'),
    );
  });

  it('can be skipped during a pause, but not sent', () => {
    const paused = [...held, runPaused];
    expect(decide(skipStep, 0, paused)).toEqual([stepsSkipped([0], 'declined')]);
    expect(() => decide(sendStep, 0, paused)).toThrow(refusedAs('run-paused'));
  });

  it('is decided once, and for everyone', () => {
    for (const rule of [sendStep, skipStep]) {
      expect(() => decide(rule, 0, held, { personId: 'mia' })).toThrow('takes no personId');
      expect(() => decide(rule, 0, [...held, ...decide(rule, 0, held)])).toThrow(refusedAs('step-not-stuck'));
    }
  });

  it('cannot be decided in a canceled run, and nor can a step that does not exist', () => {
    expect(() => decide(skipStep, 0, [...held, runCanceled()])).toThrow(refusedAs('run-canceled'));
    expect(() => decide(skipStep, 3, held)).toThrow('Step not found');
  });
});

describe('a student at a waiting step', () => {
  const firstSent = [stepSent(0)];
  const bothSent = [stepSent(0), stepSent(1)];
  const onlyLeo = { before: sentTo(['leo']) };

  it.each([
    ['joined after the step before was sent', 1, firstSent, onlyLeo],
    [
      'lost the step before by leaving the group, and came back',
      1,
      firstSent,
      { before: sentTo(['leo', 'mia'], withdrawn(['mia'], 'left-group')) },
    ],
    ['had the step before skipped for them', 2, [...firstSent, stepWaived(1, 'mia')], {}],
    [
      'was still waiting for the step before when that was canceled',
      2,
      bothSent,
      { before: sentTo(['leo'], submitted('leo'), canceled()) },
    ],
  ])('is stuck if she %s', (_, step, story, around) => {
    expect(decide(sendStep, step, story, {}, around)).toEqual([stepUnblocked(step, 'mia')]);
  });

  it.each([
    ['can still hand in the step before', 1, firstSent, { before: sentTo(['leo', 'mia']) }],
    [
      'was excused from the step before',
      1,
      firstSent,
      { before: sentTo(['leo', 'mia'], withdrawn(['mia'], 'by-teacher')) },
    ],
    ['waits for a step that has not been sent', 1, [], {}],
    ['may yet get the step before, which waits too', 2, bothSent, onlyLeo],
    ['has the step already', 1, bothSent, { ...onlyLeo, instance: sentTo(['mia']) }],
    ['is to get the step anyway', 1, [...firstSent, stepUnblocked(1, 'mia')], onlyLeo],
    ['is never to get the step', 1, [...firstSent, stepWaived(1, 'mia')], onlyLeo],
    [
      'waits for a step that was skipped for everyone',
      1,
      [...firstSent, stepsSkipped([1], 'declined')],
      onlyLeo,
    ],
    [
      'waits for a step that was canceled for everyone',
      1,
      bothSent,
      { ...onlyLeo, instance: sentTo(['leo'], canceled()) },
    ],
  ])('is not stuck if she %s', (_, step, story, around) => {
    expect(() => decide(sendStep, step, story, {}, around)).toThrow(refusedAs('step-not-stuck'));
  });
});

describe('a step at which the whole class is stuck', () => {
  const before = sentTo(['leo', 'mia'], withdrawn(['leo', 'mia'], 'by-teacher'), canceled());
  const deciding = (rule, decision, story = [], around = {}) =>
    decide(rule, 1, [stepSent(0), ...story], decision, { before, ...around });

  it('is sent to all of them, or to one', () => {
    expect(deciding(sendStep, {})[0].data.personIds.toSorted()).toEqual(['leo', 'mia']);
    expect(deciding(sendStep, { personId: 'leo' })).toEqual([stepUnblocked(1, 'leo')]);
  });

  it('takes no due date, and no unknown person', () => {
    expect(() => deciding(sendStep, { dueDate: '2027-04-01' })).toThrow('takes no dueDate');
    expect(() => deciding(sendStep, { personId: 'nobody' })).toThrow('Person not found');
  });

  it('is skipped for one student, and as a whole once nobody is left to get it', () => {
    const declined = [stepsSkipped([1], 'declined')];
    expect(deciding(skipStep, { personId: 'leo' })).toEqual([stepWaived(1, 'leo')]);
    expect(deciding(skipStep, { personId: 'mia' }, [stepWaived(1, 'leo')])).toEqual(declined);
    expect(deciding(skipStep, {})).toEqual(declined);
  });

  it('is not skipped as a whole if a former member has had it', () => {
    expect(deciding(skipStep, {}, [stepSent(1)], { instance: sentTo(['zoe']) })).toMatchObject([
      { type: 'StepWaived' },
    ]);
  });
});
