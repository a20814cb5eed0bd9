import { accountErased, tablesOf } from '@chalkpost/accounts/test-kit';
import { mailed, submitted } from '@chalkpost/homework/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { added, joined, personDeleted, personMerged } from '@chalkpost/roster/test-kit';
import { at } from '@chalkpost/rules/test-kit';
import { activityProjection } from './activity-table';

const given = tablesOf(activityProjection);
const feedAfter = async (...story) => (await given(story)).activity;
const roster = (...events) => onStream('roster-teacher', events);
const monday = (...events) => onStream('instance-monday', events);

describe('the activity table', () => {
  it('says who did what in ids alone, so it holds no text to erase', async () => {
    expect(await feedAfter(monday({ ...submitted('mia'), actor: 'mia' }))).toEqual([
      {
        id: 'event-001',
        teacher: 'teacher',
        happening: 'WorkSubmitted',
        actorId: 'mia',
        personId: 'mia',
        instanceId: 'monday',
        groupId: null,
        assignmentId: null,
        runId: null,
        count: null,
        personIds: null,
        position: '001',
        createdAt: '2027-03-01T10:00:00.000Z',
      },
    ]);
  });

  it('names one person, and counts several', async () => {
    expect(await feedAfter(roster(joined('7b', ['mia']), joined('7b', ['leo', 'zoe'])))).toMatchObject([
      { groupId: '7b', personId: 'mia', count: null },
      { groupId: '7b', personId: null, count: 2 },
    ]);
  });

  it('takes an assignment or a run from the stream, and the variant of the wording from the event', async () => {
    expect(
      await feedAfter(
        onStream('assignment-fractions', {
          type: 'AssignmentCreated',
          data: { type: 'text', isReusable: true },
        }),
        onStream('run-spring', { type: 'StepsSkipped', data: { steps: [0], reason: 'paused' } }),
      ),
    ).toMatchObject([
      { happening: 'AssignmentCreated', assignmentId: 'fractions', runId: null, instanceId: null },
      { happening: 'skipped-paused', assignmentId: null, runId: 'spring' },
    ]);
  });

  it('leaves out routine mail, and has one entry for each day of reminders', async () => {
    const reminded = (personId, when) => at(when, mailed(personId, { kind: 'reminder' }));
    expect(
      await feedAfter(
        monday(
          mailed('mia'),
          reminded('leo', '2027-03-04T09:00Z'),
          reminded('mia', '2027-03-04T09:01Z'),
          reminded('mia', '2027-03-07T09:00Z'),
        ),
      ),
    ).toMatchObject([
      { happening: 'Reminded', createdAt: '2027-03-04T09:01:00.000Z' },
      { happening: 'Reminded', createdAt: '2027-03-07T09:00:00.000Z' },
    ]);
  });

  it('has one entry for an import, however many people and parts it has', async () => {
    const imported = { ...added('mia'), data: { personId: 'mia', imported: true } };
    const part = (count) => ({ type: 'PeopleImported', data: { added: count } });
    expect(await feedAfter(roster(imported, part(500), part(620)))).toMatchObject([
      { happening: 'PeopleImported', count: 620 },
    ]);
  });

  it('passes the entries of a merged person on, and leaves those of a deleted one', async () => {
    const feed = await feedAfter(
      roster(added('duplicate'), added('leo'), personMerged('duplicate', 'mia'), personDeleted('leo')),
    );
    expect(feed.map(({ happening, personId }) => `${happening} ${personId}`)).toEqual([
      'PersonAdded mia',
      'PersonAdded leo',
      'PeopleMerged mia',
      'PersonDeleted leo',
    ]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(await feedAfter(roster(added('mia')), accountErased)).toEqual([]);
  });
});
