import { accountErased, allRows, tablesOf } from '@chalkpost/accounts/test-kit';
import { onStream } from '@chalkpost/projections/test-kit';
import { personErased } from '@chalkpost/roster/test-kit';
import { work } from '../instances/instance-story.test-kit';
import {
  answered,
  listedFile,
  onMonday,
  onRoster,
  replyReceived,
  storedFile,
  unreadable,
} from '../instances/table-story.test-kit';
import { fileProjection } from './file-table';

const given = tablesOf(fileProjection);
const uploaded = onStream('file-sheet', {
  type: 'FileUploaded',
  data: { fileId: 'sheet', mediaType: 'application/pdf', size: 100 },
  text: { name: 'sheet.pdf', digest: 'c0ffee' },
});
const handedIn = answered('mia', '', {}, [storedFile('essay')]);
const row = (id, personId) => ({ ...listedFile(id), teacher: 'teacher', personId, gaps: null });

describe('the table of files', () => {
  it('has uploads and handed-in files, but not those of a draft', async () => {
    const draft = {
      type: 'DraftSaved',
      data: { personId: 'leo' },
      personal: work('', { files: [storedFile('notes')] }),
    };
    const { files } = await given(uploaded, onMonday(handedIn, draft));
    expect(files).toEqual([row('essay', 'mia'), row('sheet', null)]);
  });

  it('has the attachments of a reply, and its original at the size of the whole message', async () => {
    const gaps = [{ at: 40, length: 136, fileId: 'photo', lineLength: 76 }];
    const reply = replyReceived('mia', 'reply', {
      files: [storedFile('photo')],
      original: { ...storedFile('message'), gaps },
    });
    expect((await given(onMonday(reply))).files).toEqual([
      { ...row('message', 'mia'), size: 236, gaps },
      row('photo', 'mia'),
    ]);
  });

  it('leaves a file in the folder of the duplicate who sent it', async () => {
    const again = answered('mia', '', {}, [{ ...storedFile('essay'), personId: 'duplicate' }]);
    expect((await given(onMonday(again))).files).toEqual([row('essay', 'duplicate')]);
  });

  it('loses the files that the teacher removes', async () => {
    const removed = onStream('storage-teacher', { type: 'FilesRemoved', data: { fileIds: ['sheet'] } });
    expect((await given(uploaded, onMonday(handedIn), removed)).files).toEqual([row('essay', 'mia')]);
  });

  it('keeps no file of an erased person, also after a rebuild', async () => {
    for (const event of [handedIn, unreadable(handedIn), unreadable(replyReceived('mia', 'reply'))]) {
      const { files } = await given(uploaded, onMonday(event), onRoster(personErased('mia')));
      expect(files).toEqual([row('sheet', null)]);
    }
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(uploaded, onMonday(handedIn), accountErased))).toEqual([]);
  });
});
