import { accountErased, tablesOf } from '@chalkpost/accounts/test-kit';
import { personErased } from '@chalkpost/roster/test-kit';
import { DUE, submitted } from '../instances/instance-story.test-kit';
import {
  answered,
  listedFile,
  onFriday,
  onMonday,
  onRoster,
  storedFile,
  unreadable,
  workMerged,
} from '../instances/table-story.test-kit';
import { submissionProjection } from './submission-table';

const given = tablesOf(submissionProjection);
const answersAfter = async (...story) =>
  (await given(story)).submissions.map(
    ({ instanceId, personId, answer }) => `${instanceId} ${personId}: ${answer}`,
  );

describe('the table of submissions', () => {
  it('has only the newest hand-in of each recipient, without the digests of files', async () => {
    const metadata = { submittedAt: '2027-03-13T08:00:00.000Z', late: true, replyId: 'reply' };
    const { submissions } = await given(
      onMonday(answered('mia', 'Half'), answered('mia', 'All', metadata, [storedFile('essay')])),
    );
    expect(submissions).toEqual([
      {
        instanceId: 'monday',
        personId: 'mia',
        teacher: 'teacher',
        answer: 'All',
        answers: {},
        ticked: [],
        files: [listedFile('essay')],
        ...metadata,
        position: '002',
      },
    ]);
  });

  it.each(['RecipientsExtended', 'DueDateCorrected'])(
    'no longer counts work as late after %s',
    async (type) => {
      const bothLate = [submitted('leo', { late: true }), submitted('mia', { late: true })];
      const { submissions } = await given(
        onMonday(bothLate, { type, data: { personIds: ['mia', 'zoe'], dueDate: DUE } }),
      );
      expect(submissions).toMatchObject([
        { personId: 'leo', late: true },
        { personId: 'mia', late: false },
      ]);
    },
  );

  describe('when a reply is dismissed', () => {
    const byReply = answered('mia', 'Thanks', { replyId: 'reply' });
    const dismissed = (restored, personal) => ({
      type: 'HandInDismissed',
      data: { personId: 'mia', restored },
      personal,
    });

    it('loses the hand-in', async () => {
      expect(await answersAfter(onMonday(byReply, dismissed(null)))).toEqual([]);
    });

    it('goes back to the hand-in that the reply had replaced', async () => {
      const first = answered('mia', 'My essay');
      const { submissions } = await given(onMonday(first, byReply, dismissed(first.data, first.personal)));
      expect(submissions).toMatchObject([{ answer: 'My essay', replyId: null }]);
    });
  });

  it.each([
    [true, 'monday mia: Theirs'],
    [false, 'monday mia: Hers'],
  ])('keeps one hand-in of two merged people (the duplicate takes over: %s)', async (takesOver, kept) => {
    const merging = onMonday(
      answered('mia', 'Hers'),
      answered('duplicate', 'Theirs'),
      workMerged('duplicate', 'mia', { takesOver }),
    );
    expect(await answersAfter(onFriday(answered('duplicate', 'Other')), merging)).toEqual([
      'friday duplicate: Other',
      kept,
    ]);
  });

  it('keeps nothing of an erased person, also during a rebuild', async () => {
    const story = [onMonday(submitted('leo'), submitted('mia')), onFriday(submitted('mia'))];
    expect(await answersAfter(story, onRoster(personErased('mia')))).toEqual(['monday leo: 42']);
    expect(await answersAfter(onMonday(unreadable(submitted('mia'))))).toEqual([]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(await answersAfter(onMonday(submitted('mia')), accountErased)).toEqual([]);
  });
});
