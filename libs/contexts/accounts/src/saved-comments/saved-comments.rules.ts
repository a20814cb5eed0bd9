import { limits } from '@chalkpost/contract';
import { NotFound, Refusal } from '@chalkpost/rules';
import type { AccountEvent } from '../account/account-events.rules';
import type { Account } from '../account/account-state.rules';
import { openedAccount } from '../account/account.rules';

export function saveComment(account: Account, commentId: string, text: string): AccountEvent[] {
  if (findComment(account, text)) return [];
  if (openedAccount(account).comments.size >= limits.savedComments) {
    throw new Refusal(
      'too-many-comments',
      `You can keep at most ${limits.savedComments} saved comments. Delete one first.`,
    );
  }
  return [{ type: 'CommentSaved', data: { commentId }, text: { text } }];
}

export function deleteComment(account: Account, commentId: string): AccountEvent[] {
  if (!openedAccount(account).comments.has(commentId)) throw new NotFound('Saved comment');
  return [{ type: 'CommentDeleted', data: { commentId } }];
}

/** The id of the saved comment with this very text. */
export function findComment(account: Account, text: string): string | undefined {
  return openedAccount(account).comments.keyOf(text);
}
