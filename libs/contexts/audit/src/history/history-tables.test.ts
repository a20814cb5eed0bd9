import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { created, submitted } from '@chalkpost/homework/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { added, joined, personErased, personMerged } from '@chalkpost/roster/test-kit';
import { historyProjection } from './history-tables';

const given = tablesOf(historyProjection);
const mentionsAfter = async (...story) =>
  (await given(story)).mentions.map(({ subject, position }) => `${subject} at ${position}`);

describe('the history tables', () => {
  it('say where each event is, and hold none of its text', async () => {
    const rows = await given(
      onStream('roster-teacher', added('mia', 'Mia Brandt')),
      onStream('instance-monday', submitted('mia')),
    );
    const first = { teacher: 'teacher', revision: 0, step: null, occurredAt: '2027-03-01T10:00:00.000Z' };
    expect(rows).toEqual({
      history: [
        {
          ...first,
          position: '001',
          id: 'event-001',
          stream: 'roster-teacher',
          homeworkId: null,
          type: 'PersonAdded',
        },
        {
          ...first,
          position: '002',
          id: 'event-002',
          stream: 'instance-monday',
          homeworkId: 'monday',
          type: 'WorkSubmitted',
        },
      ],
      mentions: [
        { subject: 'mia', position: '001', teacher: 'teacher' },
        { subject: 'mia', position: '002', teacher: 'teacher' },
      ],
    });
  });

  it('count assignments and runs as homework too, but not homework plans', async () => {
    const { history } = await given(
      onStream('assignment-fractions', { type: 'AssignmentDeleted', data: {} }),
      onStream('run-spring', { type: 'RunPaused', data: {} }),
      onStream('plan-algebra', { type: 'PlanDeleted', data: {} }),
    );
    expect(history.map(({ homeworkId }) => homeworkId)).toEqual(['fractions', 'spring', null]);
  });

  it('list the people, groups and assignments that an event names', async () => {
    expect(
      await mentionsAfter(
        onStream('roster-teacher', joined('choir', ['leo', 'mia'])),
        onStream('instance-monday', created()),
      ),
    ).toEqual(['7b at 002', 'choir at 001', 'fractions at 002', 'leo at 001', 'mia at 001']);
  });

  it('list the assignments of steps once, and nothing for steps that are named by number', async () => {
    const steps = ['decimals', 'fractions', 'fractions'].map((assignmentId) => ({ assignmentId }));
    const story = onStream(
      'run-spring',
      { type: 'PlanAssigned', data: { personId: null, groupIds: [], steps } },
      { type: 'StepsSkipped', data: { steps: [0, 1], reason: 'by-teacher' } },
    );
    expect(await mentionsAfter(story)).toEqual(['decimals at 001', 'fractions at 001']);
  });

  it('keep the events of a person who is merged and erased', async () => {
    const story = onStream(
      'roster-teacher',
      added('duplicate'),
      personMerged('duplicate', 'mia'),
      personErased('duplicate'),
    );
    expect(await mentionsAfter(story)).toEqual(['duplicate at 001', 'duplicate at 002', 'duplicate at 003']);
  });

  it('keep nothing of an erased account, not even the erasure', async () => {
    expect(allRows(await given(onStream('roster-teacher', added('mia')), accountErased))).toEqual([]);
  });
});
