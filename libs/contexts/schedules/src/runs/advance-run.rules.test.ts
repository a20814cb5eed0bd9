import { instanceStream } from '@chalkpost/homework/rules';
import { canceled, content, created, DUE, fixed, submitted, withdrawn } from '@chalkpost/homework/test-kit';
import { added, groupDeleted, joined, left, personMerged } from '@chalkpost/roster/test-kit';
import { given, time } from '@chalkpost/rules/test-kit';
import {
  addStepRecipients,
  advanceStep,
  nextSendTime,
  readySteps,
  refuseStep,
  skipsToAnnounce,
} from './advance-run.rules';
import {
  classAfter,
  planAssigned,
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
const runOf = (sendDates, ...events) => given(runStream, planAssigned(sendDates), ...events);
const instanceOf = (...events) => given(instanceStream, ...events);
const sentTo = (personIds, ...events) => instanceOf(created(), fixed(personIds), ...events);
const overLimit = (step) => stepsSkipped([step], 'plan-limit', { limit: 'assignments' });

describe('the steps that are ready', () => {
  const ready = (run, when) => readySteps(run, time(when)).map(({ number }) => number);
  const dates = ['2027-03-08', '2027-03-15'];

  it('are those whose send time has come, until they are sent or skipped', () => {
    expect(ready(runOf(dates), '2027-03-08T08:59Z')).toEqual([]);
    expect(ready(runOf(dates), '2027-03-08T09:00Z')).toEqual([0]);
    expect(ready(runOf(dates), '2027-03-20T09:00Z')).toEqual([0, 1]);
    expect(ready(runOf(dates, stepSent(0), stepHeld(1)), '2027-03-20T09:00Z')).toEqual([]);
  });

  it('are none in a run that is paused or canceled', () => {
    for (const stop of [runPaused, runCanceled()])
      expect(ready(runOf(dates, stop), '2027-03-20T09:00Z')).toEqual([]);
  });

  it('include a held step as soon as the teacher sends it', () => {
    expect(ready(runOf(dates, stepHeld(1), stepReleased(1, DUE)), '2027-03-02T09:00Z')).toEqual([1]);
  });

  it('include a waiting step from when the step before is sent, since students reach it one by one', () => {
    const after = (...events) => ready(runOf(['2027-03-08', WAITS], ...events), '2027-03-08T08:00Z');
    expect(after()).toEqual([]);
    expect(after(stepSent(0))).toEqual([1]);
    expect(after(stepSent(0), stepSent(1))).toEqual([1]);
    expect(after(stepSent(0), stepsSkipped([1], 'declined'))).toEqual([]);
  });

  it('include a waiting step behind a skipped step, but not behind a held one', () => {
    const behind = (event) => ready(runOf([...dates, WAITS], stepSent(0), event), '2027-03-15T09:00Z');
    expect(behind(stepsSkipped([1], 'assignment-deleted'))).toEqual([2]);
    expect(behind(stepHeld(1))).toEqual([]);
  });

  it('include a waiting step behind a skipped week only from the Monday after', () => {
    const run = runOf(['2027-03-01', '2027-03-10', WAITS], stepSent(0), stepsSkipped([1], 'by-teacher'));
    expect(ready(run, '2027-03-15T08:59Z')).toEqual([]);
    expect(ready(run, '2027-03-15T09:00Z')).toEqual([2]);
  });

  it('include a waiting step that the teacher sends to a stuck student', () => {
    const run = runOf(
      ['2027-03-01', WAITS, WAITS],
      stepSent(0),
      stepWaived(1, 'mia'),
      stepUnblocked(2, 'mia'),
    );
    expect(ready(run, '2027-03-02T09:00Z')).toEqual([1, 2]);
  });
});

describe('the next send time', () => {
  const now = time('2027-03-02T10:00Z');

  it('is that of the earliest step to come, in whatever order the steps are', () => {
    expect(nextSendTime(runOf(['2027-03-01', '2027-03-15', '2027-03-08'], stepSent(0)), now)).toBe(
      time('2027-03-08T09:00Z'),
    );
  });

  it('is none if the run is stopped, or if only a hand-in or the teacher can move it on', () => {
    const runs = [
      runOf(['2027-03-08'], runPaused),
      runOf(['2027-03-08'], runCanceled()),
      runOf(['2027-03-01', WAITS], stepSent(0)),
      runOf(['2027-03-01', WAITS], stepHeld(0)),
    ];
    expect(runs.map((run) => nextSendTime(run, now))).toEqual(Array(4).fill(undefined));
  });

  it('comes each day for a waiting step behind a skipped one', () => {
    const run = runOf(['2027-03-01', WAITS], overLimit(0));
    expect(nextSendTime(run, time('2027-03-02T08:59Z'))).toBe(time('2027-03-02T09:00Z'));
    expect(nextSendTime(run, time('2027-03-02T09:00Z'))).toBe(time('2027-03-03T09:00Z'));
  });
});

function advanceAt(when, run, number, around = {}) {
  const context = {
    runId: 'spring',
    roster: classAfter(),
    assignment: { content },
    instance: instanceOf(),
    now: time(when),
    ...around,
  };
  return advanceStep(run, run.steps[number], context);
}

describe('a step with a date', () => {
  const run = runOf(['2027-03-08']);
  const onTime = (around) => advanceAt('2027-03-08T09:00Z', run, 0, around);

  it('goes to whoever is in the group then, and is due at the end of its last day', () => {
    expect(
      onTime({ roster: classAfter(left('7b', ['leo', 'mia']), added('zoe'), joined('7b', ['zoe'])) }),
    ).toEqual({
      personIds: ['zoe'],
      content,
      terms: created({ dueDate: '2027-03-15T23:59:59.000Z', runId: 'spring' }).data,
    });
  });

  it('goes to the person into whom its person was merged', () => {
    const toMia = given(runStream, planAssigned(['2027-03-08'], { personId: 'mia', groupIds: [] }));
    const roster = classAfter(personMerged('mia', 'leo'));
    expect(advanceAt('2027-03-08T09:00Z', toMia, 0, { roster })).toMatchObject({
      personIds: ['leo'],
      terms: { personId: 'leo' },
    });
  });

  it('is skipped if the group is empty or the assignment has been deleted', () => {
    expect(onTime({ roster: classAfter(left('7b', ['leo', 'mia'])) })).toEqual([
      stepsSkipped([0], 'no-recipients'),
    ]);
    expect(onTime({ assignment: { deleted: true } })).toEqual([stepsSkipped([0], 'assignment-deleted')]);
  });

  it('ends the run if the group has been deleted', () => {
    expect(onTime({ roster: classAfter(groupDeleted('7b')) })).toEqual([runCanceled('group-deleted')]);
  });

  it('is still sent after downtime until it is due, and is held from then on', () => {
    expect(advanceAt('2027-03-15T23:59:58Z', run, 0).terms.dueDate).toBe('2027-03-15T23:59:59.000Z');
    expect(advanceAt('2027-03-15T23:59:59Z', run, 0)).toEqual([stepHeld(0)]);
  });

  it('has the due date that the teacher gave it after it was held', () => {
    const dueDate = '2027-03-27T23:59:59.000Z';
    const released = runOf(['2027-03-08'], stepHeld(0), stepReleased(0, dueDate));
    expect(advanceAt('2027-03-20T12:00Z', released, 0).terms.dueDate).toBe(dueDate);
  });
});

describe('a step that waits for a hand-in', () => {
  const run = (...events) => runOf(['2027-03-01', WAITS], stepSent(0), ...events);
  const first = (...events) => sentTo(['leo', 'mia'], ...events);
  const miaHandedIn = first(submitted('mia'));
  const advancing = (before, around, ...events) =>
    advanceAt('2027-03-04T15:00Z', run(...events), 1, { before, ...around });

  it.each([
    ['has handed in', submitted('mia')],
    ['is ticked off', { type: 'RecipientsTickedOff', data: { personIds: ['mia'] } }],
    ['is excused', withdrawn(['mia'], 'by-teacher')],
  ])('goes to a student who %s, with the full days from then', (_, event) => {
    expect(advancing(first(event))).toMatchObject({
      personIds: ['mia'],
      terms: { gated: true, dueDate: '2027-03-11T23:59:59.000Z' },
    });
  });

  it('goes to everyone if the step before has nothing to hand in', () => {
    const before = instanceOf(created(), fixed(['leo', 'mia'], { type: 'none' }));
    expect(advancing(before).personIds.toSorted()).toEqual(['leo', 'mia']);
  });

  it.each([
    ['nobody has handed in', first()],
    ['the step before was canceled for everyone', first(withdrawn(['leo', 'mia'], 'by-teacher'), canceled())],
    ['a student lost the step before by leaving the group', first(withdrawn(['mia'], 'left-group'))],
    ['a student never had the step before', sentTo(['leo'])],
  ])('goes on waiting if %s', (_, before) => {
    expect(advancing(before)).toEqual([]);
  });

  it('follows what the teacher decided for a student', () => {
    expect(advancing(sentTo(['leo']), {}, stepUnblocked(1, 'mia')).personIds).toEqual(['mia']);
    expect(advancing(miaHandedIn, {}, stepWaived(1, 'mia'))).toEqual([]);
  });

  it('goes to no other student when it is sent to a stuck one before the step before has been sent', () => {
    const early = runOf(
      ['2027-03-01', WAITS, WAITS],
      stepSent(0),
      stepWaived(1, 'mia'),
      stepUnblocked(2, 'mia'),
    );
    expect(advanceAt('2027-03-04T15:00Z', early, 2).personIds).toEqual(['mia']);
  });

  it('goes once to each student, with the text that the first of them got', () => {
    const around = { instance: sentTo(['mia']), assignment: { content: { ...content, title: 'Decimals' } } };
    expect(advancing(first(submitted('mia'), submitted('leo')), around, stepSent(1))).toMatchObject({
      personIds: ['leo'],
      content: { title: 'Fractions' },
    });
  });

  it('goes to nobody else once its own instance is canceled', () => {
    expect(advancing(miaHandedIn, { instance: sentTo(['leo'], canceled()) }, stepSent(1))).toEqual([]);
  });

  it('does not cancel a run that has sent every step when the group is deleted', () => {
    expect(advancing(miaHandedIn, { roster: classAfter(groupDeleted('7b')) }, stepSent(1))).toEqual([]);
  });

  it('is due tomorrow in place of today if it is sent in the last hour of the day', () => {
    const steps = [
      { assignmentId: 'fractions', sendDate: '2027-03-01', dueAfterDays: 7 },
      { assignmentId: 'fractions', sendDate: WAITS, dueAfterDays: 0 },
    ];
    const sameDay = given(runStream, planAssigned([], { steps }), stepSent(0));
    const dueIfSentAt = (when, which = sameDay) =>
      advanceAt(when, which, 1, { before: miaHandedIn }).terms.dueDate;
    expect(dueIfSentAt('2027-03-04T22:59Z')).toBe('2027-03-04T23:59:59.000Z');
    expect(dueIfSentAt('2027-03-04T23:00Z')).toBe('2027-03-05T23:59:59.000Z');
    expect(dueIfSentAt('2027-03-04T23:00Z', run())).toBe('2027-03-11T23:59:59.000Z');
  });
});

describe('the instance of a step', () => {
  const LATER = '2027-03-19T16:00:00.000Z';
  const adding = (instance, personIds, dueDate = DUE) =>
    addStepRecipients(instance, { terms: created({ dueDate }).data, personIds, content }, classAfter());
  const leoAdded = (dueDate) => ({
    type: 'RecipientsAdded',
    data: { personIds: ['leo'], dueDate, type: 'text' },
  });

  it('is created for the first students alone', () => {
    expect(adding(instanceOf(), ['mia'])).toEqual([created(), fixed(['mia'])]);
  });

  it('takes in later students, and is due when the last of them is', () => {
    expect(adding(sentTo(['mia']), ['leo', 'mia'])).toEqual([leoAdded(DUE)]);
    expect(adding(sentTo(['mia']), ['leo'], LATER)).toEqual([
      { type: 'InstanceExtended', data: { dueDate: LATER } },
      leoAdded(LATER),
    ]);
  });

  it('takes in nobody twice, and nobody once it is canceled', () => {
    expect(adding(sentTo(['mia']), ['mia'], LATER)).toEqual([]);
    expect(adding(sentTo(['mia'], canceled()), ['leo'])).toEqual([]);
  });
});

describe('a step over a monthly limit', () => {
  const refusing = (run) => refuseStep(run, run.steps[1], 'assignments');

  it('is skipped', () => {
    expect(refusing(runOf(['2027-03-01', WAITS], stepSent(0)))).toEqual([overLimit(1)]);
    expect(refusing(runOf(['2027-03-01', '2027-03-08'], overLimit(0)))).toEqual([overLimit(1)]);
  });

  it('is kept if it waits behind a step that the limit stopped', () => {
    expect(refusing(runOf(['2027-03-01', WAITS], overLimit(0)))).toEqual([]);
  });
});

describe('the teacher is notified', () => {
  const toAnnounce = (...events) =>
    skipsToAnnounce(runOf(Array(3).fill('2027-03-01'), ...events)).map(({ number }) => number);
  const announced = { type: 'SkipsAnnounced', data: { steps: [0], outcome: 'sent' } };

  it('of steps that were missed or over a limit, and of no others', () => {
    expect(toAnnounce(stepHeld(0), stepsSkipped([1], 'no-recipients'), overLimit(2))).toEqual([0, 2]);
  });

  it('once, unless the step is sent and then stopped again', () => {
    expect(toAnnounce(stepHeld(0), announced)).toEqual([]);
    expect(toAnnounce(stepHeld(0), announced, stepReleased(0, DUE), overLimit(0))).toEqual([0]);
  });
});
