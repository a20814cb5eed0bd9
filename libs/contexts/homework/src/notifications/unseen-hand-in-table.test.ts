import { accountErased, tablesOf } from '@chalkpost/accounts/test-kit';
import { personErased } from '@chalkpost/roster/test-kit';
import { submitted } from '../instances/instance-story.test-kit';
import { onMonday, onRoster, workMerged, workReviewed } from '../instances/table-story.test-kit';
import { unseenHandInProjection } from './unseen-hand-in-table';

const given = tablesOf(unseenHandInProjection);
const unseenAfter = async (...story) => (await given(story)).unseenHandIns;
const both = onMonday(submitted('leo'), submitted('mia'));

describe('the table of unseen hand-ins', () => {
  it('has the newest hand-in of each recipient', async () => {
    const receipt = { submittedAt: '2027-03-13T08:00:00.000Z', late: true };
    expect(await unseenAfter(onMonday(submitted('mia'), submitted('mia', receipt)))).toEqual([
      { instanceId: 'monday', personId: 'mia', teacher: 'teacher', revision: 1, ...receipt },
    ]);
  });

  it.each(['RecipientsExtended', 'DueDateCorrected'])(
    'no longer calls a hand-in late after %s',
    async (type) => {
      const moved = { type, data: { personIds: ['mia'], dueDate: '2027-03-20T16:00:00.000Z' } };
      const story = onMonday(submitted('leo', { late: true }), submitted('mia', { late: true }), moved);
      expect(await unseenAfter(story)).toMatchObject([
        { personId: 'leo', late: true },
        { personId: 'mia', late: false },
      ]);
    },
  );

  it('leaves out a hand-in by reply, which is forwarded to the teacher anyway', async () => {
    expect(await unseenAfter(onMonday(submitted('mia', { replyId: 'reply' })))).toEqual([]);
  });

  it.each([
    ['the teacher reviews it', onMonday(workReviewed('mia'))],
    ['the teacher ticks it off', onMonday({ type: 'RecipientsTickedOff', data: { personIds: ['mia'] } })],
    ['its person is erased', onRoster(personErased('mia'))],
  ])('loses a hand-in when %s', async (_, events) => {
    expect(await unseenAfter(both, events)).toMatchObject([{ personId: 'leo' }]);
  });

  it.each([
    [true, 0],
    [false, 1],
  ])('keeps one hand-in of two merged people (the duplicate takes over: %s)', async (takesOver, revision) => {
    const merging = onMonday(
      submitted('duplicate'),
      submitted('mia'),
      workMerged('duplicate', 'mia', { takesOver }),
    );
    expect(await unseenAfter(merging)).toMatchObject([{ personId: 'mia', revision }]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(await unseenAfter(both, accountErased)).toEqual([]);
  });
});
