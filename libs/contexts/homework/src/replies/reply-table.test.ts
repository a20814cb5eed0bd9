import { accountErased, tablesOf } from '@chalkpost/accounts/test-kit';
import { personErased } from '@chalkpost/roster/test-kit';
import {
  listedFile,
  onFriday,
  onMonday,
  onRoster,
  replyReceived,
  storedFile,
  unreadable,
  workMerged,
} from '../instances/table-story.test-kit';
import { replyProjection } from './reply-table';

const given = tablesOf(replyProjection);
const repliesAfter = async (...story) => (await given(story)).replies;

describe('the table of replies', () => {
  it('has each reply, with its files and original but not their digests', async () => {
    const original = {
      ...storedFile('message'),
      gaps: [{ at: 40, length: 136, fileId: 'photo', lineLength: 76 }],
    };
    expect(
      await repliesAfter(onMonday(replyReceived('mia', 'first', { files: [storedFile('photo')], original }))),
    ).toEqual([
      {
        instanceId: 'monday',
        personId: 'mia',
        id: 'first',
        teacher: 'teacher',
        sender: 'mia@home.example',
        subject: 'Re: Fractions',
        text: 'Here it is',
        files: [listedFile('photo')],
        original: { ...listedFile('message'), size: 236 },
        noRoomForOriginal: false,
        failedDmarc: false,
        receivedAt: '2027-03-02T18:00:00.000Z',
        position: '001',
      },
    ]);
  });

  it('tells an original that had no room from one that was never kept', async () => {
    expect(
      await repliesAfter(
        onMonday(replyReceived('mia', 'full', { original: null }), replyReceived('mia', 'old')),
      ),
    ).toMatchObject([
      { id: 'full', original: null, noRoomForOriginal: true },
      { id: 'old', original: null, noRoomForOriginal: false },
    ]);
  });

  it('marks a reply whose sender may be forged', async () => {
    expect(
      await repliesAfter(onMonday(replyReceived('mia', 'first', {}, { failedDmarc: true }))),
    ).toMatchObject([{ failedDmarc: true }]);
  });

  const merging = onMonday(
    replyReceived('duplicate', 'first'),
    replyReceived('mia', 'second'),
    workMerged('duplicate', 'mia', { takesOver: false }),
  );

  it('keeps the replies of both merged people, in the instance of the merge', async () => {
    expect(await repliesAfter(onFriday(replyReceived('duplicate', 'other')), merging)).toMatchObject([
      { id: 'other', personId: 'duplicate' },
      { id: 'first', personId: 'mia', sender: 'duplicate@home.example' },
      { id: 'second', personId: 'mia' },
    ]);
  });

  it('keeps nothing of an erased person, also during a rebuild', async () => {
    expect(
      await repliesAfter(merging, onMonday(replyReceived('leo', 'his')), onRoster(personErased('mia'))),
    ).toMatchObject([{ id: 'his' }]);
    expect(await repliesAfter(onMonday(unreadable(replyReceived('mia', 'first'))))).toEqual([]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(await repliesAfter(merging, accountErased)).toEqual([]);
  });
});
