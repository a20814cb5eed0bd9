import { group, groupDeleted, personDeleted, personMerged } from '@chalkpost/roster/test-kit';
import { given, time } from '@chalkpost/rules/test-kit';
import { cancelRun, endRunIfLost, pauseRun, resumeRun, shiftRun, skipWeek } from './change-run.rules';
import {
  classAfter,
  planAssigned,
  refusedAs,
  repeatStarted,
  runCanceled,
  runPaused,
  runResumed,
  stepSent,
  stepsMoved,
  stepsSkipped,
  WAITS,
} from './run-story.test-kit';
import { runStream } from './run.rules';

/** In each, the first step has been sent. All the dates are Mondays. */
const plan = (...events) =>
  given(runStream, planAssigned(['2027-03-01', '2027-03-08', WAITS, '2027-03-22']), stepSent(0), ...events);
const repeat = (...events) =>
  given(
    runStream,
    repeatStarted(['2027-03-01', '2027-03-08', '2027-03-15', '2027-03-22']),
    stepSent(0),
    ...events,
  );
const now = time('2027-03-03T10:00Z');

describe('pausing and resuming', () => {
  it('each happen once', () => {
    expect(pauseRun(plan())).toEqual([runPaused]);
    expect(pauseRun(plan(runPaused))).toEqual([]);
    expect(resumeRun(plan(runPaused, runResumed), now)).toEqual([]);
  });

  it('leave the dates alone if no day has passed', () => {
    expect(resumeRun(plan(runPaused), time('2027-03-08T23:00Z'))).toEqual([runResumed]);
  });

  it('let a homework plan go on from today, with the same gaps', () => {
    expect(resumeRun(plan(runPaused), time('2027-03-24T10:00Z'))).toEqual([
      stepsMoved({ 1: '2027-03-24', 3: '2027-04-07' }),
      runResumed,
    ]);
  });

  it('skip the days that a repeat has missed, but not today', () => {
    expect(resumeRun(repeat(runPaused), time('2027-03-22T20:00Z'))).toEqual([
      stepsSkipped([1, 2], 'paused'),
      runResumed,
    ]);
  });

  it('take today from the time zone of the run', () => {
    const inTokyo = repeat({ type: 'RunZoneChanged', data: { timeZone: 'Asia/Tokyo' } }, runPaused);
    expect(resumeRun(inTokyo, time('2027-03-08T20:00Z'))).toEqual([stepsSkipped([1], 'paused'), runResumed]);
  });
});

describe('shifting for a holiday', () => {
  it('moves the dated steps that are still to be sent', () => {
    expect(shiftRun(plan(), { days: 7 }, now)).toEqual([stepsMoved({ 1: '2027-03-15', 3: '2027-03-29' })]);
    expect(shiftRun(plan(), { days: 0 }, now)).toEqual([]);
  });

  it('moves only the steps from the chosen day on', () => {
    expect(shiftRun(plan(), { days: 7, from: '2027-03-22' }, now)).toEqual([stepsMoved({ 3: '2027-03-29' })]);
    expect(() => shiftRun(plan(), { days: 7, from: '2027-03-23' }, now)).toThrow(refusedAs('no-steps'));
  });

  it('can move steps back as far as today', () => {
    expect(shiftRun(plan(), { days: -5 }, now)).toEqual([stepsMoved({ 1: '2027-03-03', 3: '2027-03-17' })]);
    expect(() => shiftRun(plan(), { days: -6 }, now)).toThrow(refusedAs('send-date-passed'));
  });

  it('is not for a repeat', () => {
    expect(() => shiftRun(repeat(), { days: 7 }, now)).toThrow(refusedAs('repeat-not-shifted'));
  });
});

describe('skipping a week', () => {
  it('skips the steps from its Monday to its Sunday', () => {
    const run = given(
      runStream,
      planAssigned(['2027-03-07', '2027-03-08', WAITS, '2027-03-14', '2027-03-15']),
    );
    expect(skipWeek(run, '2027-03-10')).toEqual([stepsSkipped([1, 3], 'by-teacher')]);
  });

  it('does nothing the second time', () => {
    expect(skipWeek(repeat(skipWeek(repeat(), '2027-03-08')), '2027-03-09')).toEqual([]);
  });

  it.each([
    ['has no step', '2027-03-15'],
    ['has been sent', '2027-03-01'],
  ])('is refused for a week that %s', (_, day) => {
    expect(() => skipWeek(plan(stepsSkipped([1], 'by-teacher')), day)).toThrow(refusedAs('no-steps'));
  });
});

describe('canceling', () => {
  it('happens once', () => {
    expect(cancelRun(plan(runPaused))).toEqual([runCanceled()]);
    expect(cancelRun(plan(runCanceled()))).toEqual([]);
  });

  it.each([
    ['pausing', pauseRun],
    ['resuming', (run) => resumeRun(run, now)],
    ['shifting', (run) => shiftRun(run, { days: 7 }, now)],
    ['skipping a week', (run) => skipWeek(run, '2027-03-08')],
  ])('rules out %s', (_, change) => {
    expect(() => change(plan(runPaused, runCanceled()))).toThrow(refusedAs('run-canceled'));
  });

  it('is refused, as is pausing, for a run that does not exist', () => {
    for (const change of [cancelRun, pauseRun])
      expect(() => change(given(runStream))).toThrow('Run not found');
  });
});

describe('a run whose students are deleted', () => {
  it('ends with the last of its groups, once', () => {
    const toTwo = planAssigned(['2027-03-08'], { groupIds: ['7b', 'choir'] });
    const oneLeft = [...group('choir', 'mia'), groupDeleted('7b')];
    const noneLeft = classAfter(oneLeft, groupDeleted('choir'));
    expect(endRunIfLost(given(runStream, toTwo), classAfter(oneLeft))).toEqual([]);
    expect(endRunIfLost(given(runStream, toTwo), noneLeft)).toEqual([runCanceled('group-deleted')]);
    expect(endRunIfLost(given(runStream, toTwo, runCanceled()), noneLeft)).toEqual([]);
  });

  it('ends with its person, unless they were merged into another', () => {
    const toMia = given(runStream, planAssigned(['2027-03-08'], { personId: 'mia', groupIds: [] }));
    expect(endRunIfLost(toMia, classAfter(personDeleted('mia')))).toEqual([runCanceled('person-deleted')]);
    expect(endRunIfLost(toMia, classAfter(personMerged('mia', 'leo')))).toEqual([]);
  });
});
