import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { DUE } from '@chalkpost/homework/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { personDeleted, personMerged } from '@chalkpost/roster/test-kit';
import {
  planAssigned,
  repeatStarted,
  runCanceled,
  runPaused,
  runResumed,
  runTerms,
  stepHeld,
  stepReleased,
  stepSent,
  stepsMoved,
  stepsSkipped,
  stepUnblocked,
  stepWaived,
  WAITS,
} from './run-story.test-kit';
import { runProjection } from './run-tables';

const given = tablesOf(runProjection);
const assigned = planAssigned(['2027-03-08', WAITS]);
const after = (...events) => given(onStream('run-spring', assigned, events));

describe('the run tables', () => {
  it('have an assigned homework plan, and a row for each of its steps', async () => {
    const { runs, runSteps } = await after();
    expect(runs).toEqual([
      {
        id: 'spring',
        teacher: 'teacher',
        planId: 'algebra',
        weekdays: null,
        ...runTerms,
        paused: false,
        canceled: false,
        position: '001',
        createdAt: '2027-03-01T10:00:00.000Z',
      },
    ]);
    const unsent = {
      runId: 'spring',
      teacher: 'teacher',
      assignmentId: 'fractions',
      dueAfterDays: 7,
      instanceId: null,
      skipped: null,
      held: false,
      dueDate: null,
    };
    expect(runSteps).toEqual([
      { ...unsent, step: 0, sendDate: '2027-03-08' },
      { ...unsent, step: 1, sendDate: null },
    ]);
  });

  it('have the weekdays of a repeat, and no homework plan', async () => {
    const { runs } = await given(onStream('run-weekly', repeatStarted(['2027-03-08'])));
    expect(runs).toMatchObject([{ planId: null, weekdays: [1] }]);
  });

  it('say which steps were sent, and why others were not', async () => {
    expect((await after(stepSent(0), stepsSkipped([1], 'declined'))).runSteps).toMatchObject([
      { instanceId: 'instance-0', skipped: null },
      { instanceId: null, skipped: 'declined', held: false },
    ]);
  });

  it('follow a held step as it gets a due date, and loses that when it is moved', async () => {
    const firstStepAfter = async (...events) => (await after(stepHeld(0), events)).runSteps[0];
    expect(await firstStepAfter()).toMatchObject({ skipped: 'missed', held: true });
    expect(await firstStepAfter(stepReleased(0, DUE))).toMatchObject({
      skipped: null,
      held: false,
      dueDate: DUE,
    });
    expect(await firstStepAfter(stepReleased(0, DUE), stepsMoved({ 0: '2027-03-22' }))).toMatchObject({
      sendDate: '2027-03-22',
      dueDate: null,
    });
  });

  it('have what the teacher decided for each stuck student', async () => {
    expect((await after(stepUnblocked(1, 'leo'), stepWaived(1, 'mia'))).stepDecisions).toEqual([
      { runId: 'spring', step: 1, personId: 'leo', teacher: 'teacher', waived: false },
      { runId: 'spring', step: 1, personId: 'mia', teacher: 'teacher', waived: true },
    ]);
  });

  it.each([
    ['paused', [runPaused], { paused: true, canceled: false }],
    ['resumed', [runPaused, runResumed], { paused: false }],
    ['canceled', [runCanceled()], { canceled: true }],
    [
      'moved to another time zone',
      [{ type: 'RunZoneChanged', data: { timeZone: 'Asia/Tokyo' } }],
      { timeZone: 'Asia/Tokyo' },
    ],
  ])('follow a run that is %s', async (_, events, row) => {
    expect((await after(events)).runs).toMatchObject([row]);
  });

  it('readdress the run of a merged person, but not that of a deleted one', async () => {
    const runFor = (personId) =>
      onStream(`run-${personId}`, planAssigned(['2027-03-08'], { personId, groupIds: [] }));
    const { runs } = await given(
      runFor('duplicate'),
      runFor('leo'),
      onStream('roster-teacher', personMerged('duplicate', 'mia'), personDeleted('leo')),
    );
    expect(runs.map(({ personId }) => personId)).toEqual(['mia', 'leo']);
  });

  it('keep nothing of an erased account', async () => {
    expect(
      allRows(await given(onStream('run-spring', assigned, stepWaived(1, 'mia')), accountErased)),
    ).toEqual([]);
  });
});
