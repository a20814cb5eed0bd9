import { accountErased, allRows, onAccount, tablesOf } from '../account/account-story.test-kit';
import { savedCommentProjection } from './saved-comment-table';

const given = tablesOf(savedCommentProjection);
const saved = (commentId, text) => ({ type: 'CommentSaved', data: { commentId }, text: { text } });
const twoComments = onAccount(saved('praise', 'Well done'), saved('working', 'Show your working'));

describe('the table of saved comments', () => {
  it('has each comment, with the position that orders the list', async () => {
    expect((await given(twoComments)).savedComments).toEqual([
      { id: 'praise', teacher: 'teacher', text: 'Well done', position: '001' },
      { id: 'working', teacher: 'teacher', text: 'Show your working', position: '002' },
    ]);
  });

  it('loses a deleted comment', async () => {
    const deleted = onAccount({ type: 'CommentDeleted', data: { commentId: 'praise' } });
    expect((await given(twoComments, deleted)).savedComments).toMatchObject([{ id: 'working' }]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(twoComments, accountErased))).toEqual([]);
  });
});
