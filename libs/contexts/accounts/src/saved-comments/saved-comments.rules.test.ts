import { given } from '@chalkpost/rules/test-kit';
import { accountStream, openAccount } from '../account/account.rules';
import { deleteComment, saveComment } from './saved-comments.rules';

const opened = openAccount(undefined, { fullName: 'Ada', email: 'ada@school.example', timeZone: 'UTC' });
const saved = (commentId, text) => ({ type: 'CommentSaved', data: { commentId }, text: { text } });

it('keeps a text once, until it is deleted', () => {
  const account = given(accountStream, opened, saved('one', 'Good'));
  expect(saveComment(account, 'two', 'Good')).toEqual([]);
  const emptied = given(accountStream, opened, saved('one', 'Good'), deleteComment(account, 'one'));
  expect(saveComment(emptied, 'two', 'Good')).toEqual([saved('two', 'Good')]);
  expect(() => deleteComment(emptied, 'one')).toThrow('Saved comment not found');
});

it('refuses a new text past the limit, but not a known one', () => {
  const full = given(
    accountStream,
    opened,
    Array.from({ length: 100 }, (_, n) => saved(`id ${n}`, `Text ${n}`)),
  );
  expect(() => saveComment(full, 'new', 'New')).toThrow('at most 100 saved comments');
  expect(saveComment(full, 'new', 'Text 7')).toEqual([]);
});
