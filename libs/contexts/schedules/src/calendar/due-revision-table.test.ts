import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { canceled, created, DUE, fixed, submitted } from '@chalkpost/homework/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { planAssigned, runPaused, stepSent } from '../runs/run-story.test-kit';
import { dueRevisionProjection } from './due-revision-table';

const given = tablesOf(dueRevisionProjection);
const revisionsAfter = async (stream, ...events) => (await given(onStream(stream, events))).dueRevisions;
const reviewed = (redoBy) => ({
  type: 'WorkReviewed',
  data: { personId: 'mia', redoBy, notify: true },
  personal: null,
});

describe('the table of due revisions', () => {
  it('has no row while no due time has changed', async () => {
    expect(
      await revisionsAfter('instance-monday', created(), fixed(['mia']), submitted('mia'), reviewed(null)),
    ).toEqual([]);
    expect(await revisionsAfter('run-spring', planAssigned(['2027-03-08']), stepSent(0), runPaused)).toEqual(
      [],
    );
  });

  it('has the revision of the last change, such as a request to redo the work', async () => {
    const extended = { type: 'InstanceExtended', data: { dueDate: DUE } };
    expect(
      await revisionsAfter('instance-monday', created(), extended, reviewed(DUE), submitted('mia')),
    ).toEqual([{ id: 'monday', teacher: 'teacher', revision: 2 }]);
  });

  it.each([
    ...[
      'InstanceRescheduled',
      'InstanceExtended',
      'InstanceCorrected',
      'DueDateCorrected',
      'InstanceCanceled',
      'RecipientsExtended',
      'RecipientsCanceled',
      'RecipientsRestored',
    ].map((type) => [type, 'instance-monday', created()]),
    ...['StepsMoved', 'StepsSkipped', 'HeldStepReleased', 'RunZoneChanged', 'RunResumed', 'RunCanceled'].map(
      (type) => [type, 'run-spring', planAssigned([])],
    ),
  ])('counts %s as a change', async (type, stream, first) => {
    expect(await revisionsAfter(stream, first, { type, data: {} })).toMatchObject([{ revision: 1 }]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(onStream('instance-monday', created(), canceled()), accountErased))).toEqual(
      [],
    );
  });
});
